//! PNG, PDF and translations, which a program built without the `render` feature lacks.

use exchequer::draw::{Handout, Sheet, Workbook};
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
pub(crate) fn slide(svg: &str) -> Result<Vec<u8>> {
    Ok(exchequer::draw::pdf(svg)?)
}

#[cfg(feature = "render")]
pub(crate) fn pdf(sheet: &Sheet, language: Language) -> Result<Vec<u8>> {
    for warning in sheet.pdf_warnings() {
        super::messages::tell("warning", &warning.to_string());
    }
    Ok(sheet.pdf_in(&language)?)
}

#[cfg(feature = "render")]
pub(crate) fn workbook(workbook: &Workbook, language: Language) -> Result<Vec<u8>> {
    Ok(workbook.pdf_in(&language)?)
}

#[cfg(feature = "render")]
pub(crate) fn handout(handout: &Handout, language: Language) -> Result<Vec<u8>> {
    Ok(handout.pdf_in(&language)?)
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
pub(crate) fn slide(_: &str) -> Result<Vec<u8>> {
    Err(crate::failure::Failure::new(CAUSE, REMEDY))
}

#[cfg(not(feature = "render"))]
pub(crate) fn pdf(_: &Sheet, _: Language) -> Result<Vec<u8>> {
    Err(crate::failure::Failure::new(CAUSE, REMEDY))
}

#[cfg(not(feature = "render"))]
pub(crate) fn workbook(_: &Workbook, _: Language) -> Result<Vec<u8>> {
    Err(crate::failure::Failure::new(CAUSE, REMEDY))
}

#[cfg(not(feature = "render"))]
pub(crate) fn handout(_: &Handout, _: Language) -> Result<Vec<u8>> {
    Err(crate::failure::Failure::new(CAUSE, REMEDY))
}
