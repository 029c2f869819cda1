//! The code in a link, `VERSION.DATA.LENGTH`: JSON, through zlib, in URL-safe Base64.
//!
//! The length comes last, so that a link that is cut anywhere lacks it, and so that a link ends in a
//! digit, which no chat takes for punctuation. The checksum is zlib's.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::HomeworkError;
use crate::Result;

const VERSION: &str = "1";
const MAX_KIB: usize = 256;
const BEST_COMPRESSION: u8 = 9;

pub(super) fn encode(contents: &Value) -> Result<String> {
    let json = contents.to_string();
    if json.len() > MAX_KIB << 10 {
        return Err(HomeworkError::TooMuch { kib: MAX_KIB }.into());
    }
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), BEST_COMPRESSION));
    Ok(format!("{VERSION}.{data}.{}", data.len()))
}

/// Reads the code that a text begins with.
pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T> {
    let Code { version, data, length } = Code::at_start_of(text);
    if !version.is_empty() && version != VERSION {
        return Err(HomeworkError::Later.into());
    }
    let true_length = data.len().to_string();
    if length != true_length {
        let is_cut = true_length.starts_with(length);
        return Err(if is_cut { HomeworkError::CutOff } else { HomeworkError::Damaged }.into());
    }
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| HomeworkError::Damaged)?;
    let json = decompress_to_vec_zlib_with_limit(&packed, MAX_KIB << 10);
    let json = json.map_err(|_| HomeworkError::Damaged)?;
    serde_json::from_slice(&json).map_err(|_| HomeworkError::Damaged.into())
}

/// The string that a broken code's list begins with, if that much of it is left.
pub(super) fn first_string(text: &str) -> Option<String> {
    let data = Code::at_start_of(text).data;
    let packed = URL_SAFE_NO_PAD.decode(&data[..data.len() / 4 * 4]).ok()?;
    let json = decompress_to_vec_zlib_with_limit(&packed, MAX_KIB << 10);
    let json = json.unwrap_or_else(|partial| partial.output);
    serde_json::Deserializer::from_slice(json.strip_prefix(b"[")?).into_iter().next()?.ok()
}

/// A part that is missing is empty.
struct Code<'a> {
    version: &'a str,
    data: &'a str,
    length: &'a str,
}

impl<'a> Code<'a> {
    fn at_start_of(text: &'a str) -> Self {
        let (version, rest) = part(text, |c| c.is_ascii_digit());
        let (data, rest) = part(rest, |c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let (length, _) = part(rest, |c| c.is_ascii_digit());
        Self { version, data, length }
    }
}

/// The opening run of such characters, and what follows it if a full stop does.
fn part(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    let (run, rest) = text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()));
    (run, rest.strip_prefix('.').unwrap_or_default())
}
