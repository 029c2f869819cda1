//! Finding the certificate in a text, which may be a batch's answer. The checker reads it.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::marks::is_space;
use crate::format::Id;

pub(crate) struct Wrapped<'a> {
    /// The answer's.
    pub(crate) id: Option<Id>,
    /// Its text, or why there is none.
    pub(crate) certificate: Result<&'a str, String>,
}

pub(crate) fn unwrap_certificate(text: &str) -> Wrapped<'_> {
    let text = text.trim_matches(is_space);
    let bare = |certificate| Wrapped { id: None, certificate };
    if !text.starts_with('{') {
        return bare(Err("a certificate is a JSON object, and this is not one".into()));
    }
    let may_be_answer = text.contains("\"status\"");
    let keys = may_be_answer.then(|| serde_json::from_str::<BTreeMap<String, &RawValue>>(text));
    let keys = match keys {
        // What has a proof is judged as it stands, whatever it holds besides.
        Some(Ok(keys)) if keys.contains_key("status") && !keys.contains_key("proof") => keys,
        Some(Err(error)) => return bare(Err(format!("the certificate can't be read: {error}"))),
        _ => return bare(Ok(text)),
    };
    let why = || {
        let why = keys.get("certificate_error").or(keys.get("error"))?;
        let why: String = serde_json::from_str(why.get()).ok()?;
        Some(format!(": {}", why.replace(char::is_control, " ")))
    };
    let missing = || format!("this answer has no certificate{}", why().unwrap_or_default());
    Wrapped {
        id: keys.get("id").map(|id| Id::from_json(id.get())),
        certificate: keys.get("certificate").map(|&json| json.get()).ok_or_else(missing),
    }
}
