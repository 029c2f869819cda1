//! PNG, PDF and translations, which a program built without the `render` feature lacks.

use exchequer::draw::Sheet;
use exchequer::{Catalogue, Language};

use crate::failure::Result;

/// Why PNG and PDF can't be written, and what to do about it, if they can't.
pub(crate) const MISSING: Option<(&str, &str)> = match cfg!(feature = "render") {
    true => None,
    false => Some((CAUSE, REMEDY)),
};

const CAUSE: &str = "this is a solver-only build, which writes no PNG pictures or PDF sheets";
const REMEDY: &str = "install it again without --no-default-features; .svg pictures work as it is";

#[cfg(feature = "render")]
pub(crate) fn png(svg: &str) -> Result<Vec<u8>> {
    Ok(exchequer::draw::png(svg)?)
}

#[cfg(feature = "render")]
pub(crate) fn pdf(sheet: &Sheet) -> Result<Vec<u8>> {
    Ok(sheet.pdf()?)
}

#[cfg(feature = "render")]
pub(crate) fn catalogue(language: Language) -> Result<Box<dyn Catalogue>> {
    Ok(Box::new(language))
}

#[cfg(not(feature = "render"))]
pub(crate) fn catalogue(language: Language) -> Result<Box<dyn Catalogue>> {
    match language {
        Language::English => Ok(Box::new(exchequer::English)),
        _ => Err(crate::failure::Failure::new(
            "this is a solver-only build, which speaks only English",
            "leave out --language, or install it again without --no-default-features",
        )),
    }
}

#[cfg(not(feature = "render"))]
pub(crate) fn png(_: &str) -> Result<Vec<u8>> {
    Err(crate::failure::Failure::new(CAUSE, REMEDY))
}

#[cfg(not(feature = "render"))]
pub(crate) fn pdf(_: &Sheet) -> Result<Vec<u8>> {
    Err(crate::failure::Failure::new(CAUSE, REMEDY))
}
