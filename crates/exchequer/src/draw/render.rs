//! Turning our SVG into PNG and PDF, in a font that comes with the crate.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{ImageHrefResolver, Options, Tree, roxmltree};
use ttf_parser::Face;

use super::page::figurine;
use super::pdf::Document;
use super::{Handout, Paper, Sheet, Workbook};
use crate::error::errors;
use crate::message::messages;
use crate::{Catalogue, English, Error, Message, Result};

errors! {
    enum RenderError {
        Failed { cause: String } => Invalid("the picture can't be drawn: {cause}"),
        NoGlyph { mark: char, code: String } => Invalid(
            "the font has no {mark} (U+{code}) for the title",
            "it has Latin, Greek and Cyrillic letters; leave that one out",
        ),
        EmptySheet => Invalid("there is no puzzle to print"),
    }
}

messages! {
    enum RenderWarning {
        NoGlyph { number: usize, mark: char, code: String }
            => "the font has no {mark} (U+{code}) for the title of puzzle {number}",
    }
}

/// A picture is drawn at twice its size unless that has a longer side than this.
const MAX_DOUBLED_SIDE: f32 = 3000.0;
const MAX_SIDE: f32 = 10_000.0;

pub(super) static REGULAR: &[u8] = include_bytes!("../../fonts/Arimo-Regular.ttf");
pub(super) static BOLD: &[u8] = include_bytes!("../../fonts/Arimo-Bold.ttf");

static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    for file in [REGULAR, BOLD] {
        fonts.load_font_source(Source::Binary(Arc::new(file)));
    }
    fonts.set_sans_serif_family("Arimo");
    Arc::new(fonts)
});

fn failed(cause: impl std::fmt::Display) -> Error {
    RenderError::Failed { cause: cause.to_string() }.into()
}

pub(super) fn parse(svg: &str) -> Result<Tree> {
    // Our pictures name no other file, so none is opened.
    let image_href_resolver =
        ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..ImageHrefResolver::default() };
    let options = Options { fontdb: FONTS.clone(), image_href_resolver, ..Options::default() };
    Tree::from_str(svg, &options).map_err(failed)
}

/// The first character that can't be printed, and its code.
fn missing_glyph(text: &str) -> Option<(char, String)> {
    let face = Face::parse(BOLD, 0).ok()?;
    let mark =
        text.chars().find(|&mark| face.glyph_index(mark).is_none() && figurine(mark).is_none())?;
    Some((mark, format!("{:04X}", u32::from(mark))))
}

/// One of this module's pictures as a PNG. It needs the `render` feature.
///
/// # Errors
/// If the text is not SVG, or has a side of over 10,000.
pub fn png(svg: &str) -> Result<Vec<u8>> {
    let tree = parse(svg)?;
    let side = tree.size().width().max(tree.size().height());
    let scale = if 2.0 * side <= MAX_DOUBLED_SIDE { 2.0 } else { 1.0 };
    let size = tree.size().to_int_size().scale_by(scale).filter(|_| side <= MAX_SIDE);
    let pixels = size.and_then(|size| Pixmap::new(size.width(), size.height()));
    let mut pixels = pixels.ok_or_else(|| failed("it is too large"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(failed)
}

/// One of this module's pictures as a PDF of one page, a point to each of its units. It is a vector
/// drawing, with its font embedded. It needs the `render` feature.
///
/// # Errors
/// If the text is not SVG, has a side of over 10,000, or holds more than solid shapes and text.
pub fn pdf(svg: &str) -> Result<Vec<u8>> {
    let tree = parse(svg)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    if width.max(height) > MAX_SIDE {
        return Err(failed("it is too large"));
    }
    let mut document = Document::new(width, height);
    document.add_page(&tree).map_err(failed)?;
    document.finish(&title(svg).unwrap_or_default(), &FONTS).map_err(failed)
}

/// A picture's own title, which `usvg` does not keep.
fn title(svg: &str) -> Option<String> {
    let markup = roxmltree::Document::parse(svg).ok()?;
    let title = markup.root_element().children().find(|node| node.has_tag_name("title"))?;
    title.text().map(String::from)
}

/// Pages of one size as a PDF.
fn bound(pages: &[String], title: &str, paper: Paper) -> Result<Vec<u8>> {
    if let Some((mark, code)) = missing_glyph(title) {
        return Err(RenderError::NoGlyph { mark, code }.into());
    }
    let (width, height) = paper.size();
    let mut document = Document::new(width as f32, height as f32);
    for page in pages {
        document.add_page(&parse(page)?).map_err(failed)?;
    }
    document.finish(title, &FONTS).map_err(failed)
}

impl Sheet {
    /// The [pages](Self::pages) as a PDF of vector drawings, with its font embedded. It needs the
    /// `render` feature.
    ///
    /// # Errors
    /// If the sheet is empty, or its title has a character that the font lacks. It has Latin, Greek
    /// and Cyrillic.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        self.pdf_in(&English)
    }

    /// The same in a catalogue's language.
    ///
    /// # Errors
    /// As for [`pdf`](Self::pdf).
    pub fn pdf_in(&self, catalogue: &dyn Catalogue) -> Result<Vec<u8>> {
        if self.is_empty() {
            return Err(RenderError::EmptySheet.into());
        }
        bound(&self.pages_in(catalogue), &self.title_in(catalogue), self.paper)
    }

    /// A warning for each puzzle whose own title has a character that the PDF's font lacks. It needs
    /// the `render` feature.
    pub fn pdf_warnings(&self) -> impl Iterator<Item = Message> {
        (1..).zip(&self.entries).filter_map(|(number, entry)| {
            let (mark, code) = missing_glyph(entry.title.as_deref()?)?;
            Some(RenderWarning::NoGlyph { number, mark, code }.into())
        })
    }
}

impl Workbook {
    /// The [pages](Self::pages_in) as a PDF. It needs the `render` feature.
    ///
    /// # Errors
    /// If its title has a character that the font lacks.
    pub fn pdf_in(&self, catalogue: &dyn Catalogue) -> Result<Vec<u8>> {
        bound(&self.pages_in(catalogue), &self.title_in(catalogue), self.course.paper)
    }
}

impl Handout {
    /// The [pages](Self::pages) as a PDF. It needs the `render` feature.
    ///
    /// # Errors
    /// As for the pages, or if the title has a character that the font lacks.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        self.pdf_in(&English)
    }

    /// The same in a catalogue's language.
    ///
    /// # Errors
    /// As for [`pdf`](Self::pdf).
    pub fn pdf_in(&self, catalogue: &dyn Catalogue) -> Result<Vec<u8>> {
        bound(&self.pages_in(catalogue)?, &self.title_in(catalogue)?, self.paper)
    }
}
