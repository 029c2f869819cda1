//! Writing SVG. All text goes through [`Svg::text`], which escapes it.

use std::fmt::Write;

pub(super) type Point = (f64, f64);

pub(super) const INK: &str = "#1f2933";
pub(super) const SOFT_INK: &str = "#616e7c";
pub(super) const PAPER: &str = "#ffffff";
pub(super) const GOLD: &str = "#f7c331";
pub(super) const DARK_GOLD: &str = "#8d6708";
pub(super) const BLUE: &str = "#1d5fa8";

/// How a text sits on its point, and how it looks.
#[derive(Clone, Copy)]
pub(super) struct Font {
    size: f64,
    colour: &'static str,
    anchor: &'static str,
    weight: &'static str,
}

impl Font {
    pub(super) const fn new(size: f64, colour: &'static str) -> Self {
        Self { size, colour, anchor: "middle", weight: "normal" }
    }

    pub(super) const fn bold(self) -> Self {
        Self { weight: "bold", ..self }
    }

    pub(super) const fn left(self) -> Self {
        Self { anchor: "start", ..self }
    }

    pub(super) const fn right(self) -> Self {
        Self { anchor: "end", ..self }
    }
}

/// A picture, or by default a part to be [placed](Self::place) in one.
#[derive(Default)]
pub(super) struct Svg(String);

impl Svg {
    pub(super) fn new(width: f64, height: f64, title: &str) -> Self {
        let mut svg = Self::transparent(width, height, title);
        svg.rectangle((0.0, 0.0), (width, height), PAPER);
        svg
    }

    pub(super) fn transparent(width: f64, height: f64, title: &str) -> Self {
        let mut svg = Self(String::new());
        svg.element(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" role="img" font-family="Helvetica, Arial, sans-serif" xml:space="preserve">"#
        ));
        svg.element(format_args!("<title>{}</title>", escaped(title)));
        svg
    }

    pub(super) fn element(&mut self, markup: std::fmt::Arguments) {
        // Writing to a string can't fail.
        let _ = writeln!(self.0, "{markup}");
    }

    pub(super) fn place(&mut self, part: Self, (x, y): Point, scale: f64) {
        self.element(format_args!(
            r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.4})">{}</g>"#,
            part.0
        ));
    }

    pub(super) fn rectangle(&mut self, (x, y): Point, (width, height): Point, fill: &str) {
        self.element(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#
        ));
    }

    pub(super) fn frame(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        (colour, line): (&str, f64),
    ) {
        self.element(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="none" stroke="{colour}" stroke-width="{line:.1}"/>"#
        ));
    }

    pub(super) fn circle(
        &mut self,
        (x, y): Point,
        radius: f64,
        fill: &str,
        (colour, line): (&str, f64),
    ) {
        self.element(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{colour}" stroke-width="{line:.1}"/>"#
        ));
    }

    pub(super) fn dashed_circle(
        &mut self,
        (x, y): Point,
        radius: f64,
        fill: &str,
        (colour, line): (&str, f64),
    ) {
        self.element(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{colour}" stroke-width="{line:.1}" stroke-dasharray="{:.2}"/>"#,
            radius * std::f64::consts::TAU / 20.0,
        ));
    }

    /// Lines through points, closed and filled unless `fill` is "none".
    pub(super) fn lines(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        fill: &str,
        (colour, line): (&str, f64),
    ) {
        let points: Vec<String> =
            points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.element(format_args!(
            r#"<{} points="{}" fill="{fill}" stroke="{colour}" stroke-width="{line:.1}" stroke-linejoin="round" stroke-linecap="round"/>"#,
            if fill == "none" { "polyline" } else { "polygon" },
            points.join(" "),
        ));
    }

    /// Text whose capitals are centred on the point's height.
    pub(super) fn text(
        &mut self,
        (x, y): Point,
        Font { size, colour, anchor, weight }: Font,
        text: &str,
    ) {
        self.element(format_args!(
            r#"<text x="{x:.1}" y="{:.1}" font-size="{size:.1}" font-weight="{weight}" text-anchor="{anchor}" fill="{colour}">{}</text>"#,
            y + 0.36 * size,
            escaped(text),
        ));
    }

    pub(super) fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
