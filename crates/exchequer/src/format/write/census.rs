//! A census as text and JSON.

use super::object::Object;
use super::style::{Ink, Style};
use crate::Naming;
use crate::census::Histogram;
use crate::census::words::grouped;

/// The characters in the longest bar.
const BAR_WIDTH: u64 = 30;
/// The end of a bar, by its eighths of a character.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

impl Naming {
    /// A census as a table with bars, and then its hardest sets, one to a line.
    pub fn census_text(self, histogram: &Histogram, style: Style) -> String {
        let mut lines = vec![
            style.paint(Ink::STRONG, &histogram.heading()),
            self.renamed(&histogram.rules()),
            String::new(),
        ];
        if histogram.hardest().is_some() {
            lines.extend(table(histogram, style));
            lines.push(String::new());
        }
        lines.extend(histogram.exceptions());
        lines.extend(histogram.standing());
        lines.push(style.paint(Ink::STRONG, &histogram.verdict()));
        for set in histogram.examples() {
            let names: Vec<_> = set.iter().map(|&square| self.name(square)).collect();
            lines.push(format!("  {}", names.join(" ")));
        }
        let listed = histogram.examples().len() as u64;
        let hardest = histogram.hardest().map_or(0, |moves| histogram.counts()[&moves]);
        // A sample's count may have one set twice.
        if histogram.sample().is_none() && (1..hardest).contains(&listed) {
            lines.push(format!("  and {} more", grouped(hardest - listed)));
        }
        lines.join("\n")
    }

    /// A census as one JSON object. Numbers of sets are strings, since they can be huge.
    pub fn census_json(self, histogram: &Histogram) -> String {
        Object::to_string(|out| {
            let mut object = Object::begin(out, None);
            object.string("status", if histogram.sample().is_some() { "sample" } else { "exact" });
            object.number("treasures", histogram.treasures() as u64);
            object.string("sets", &histogram.sets().to_string());
            if let Some(sample) = histogram.census.sample {
                object.string("sample", &sample.size.to_string());
                object.number("seed", sample.seed);
            }
            let mut counts = Object::begin(object.key("counts"), None);
            for (moves, sets) in histogram.counts() {
                counts.string(&moves.to_string(), &sets.to_string());
            }
            counts.end();
            object.string("impossible", &histogram.impossible().to_string());
            object.raw("hardest", &serde_json::Value::from(histogram.hardest()).to_string());
            let square = |&square| match self.pair(square) {
                Some(pair) => serde_json::Value::from(pair),
                None => square.to_string().into(),
            };
            let sets =
                histogram.examples().iter().map(|set| Vec::from_iter(set.iter().map(square)));
            object.raw("examples", &serde_json::Value::from_iter(sets).to_string());
            if histogram.census.includes_puzzle() {
                object.raw("par", &serde_json::Value::from(histogram.par()).to_string());
            }
            object.end();
        })
    }
}

fn table(histogram: &Histogram, style: Style) -> Vec<String> {
    let head = ["Moves", "Sets", "Share", "Or more"].map(String::from);
    let cells = |(&moves, &sets): (&u64, &u64)| {
        let or_more = histogram.percentage(histogram.needing(moves..));
        [moves.to_string(), grouped(sets), histogram.percentage(sets), or_more]
    };
    let rows: Vec<_> = histogram.counts().iter().map(cells).collect();
    let widths: [usize; 4] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].len()).fold(head[column].len(), usize::max)
    });
    let aligned = |row: &[String; 4]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}"));
        Vec::from_iter(cells).join("  ")
    };

    let most = histogram.counts().values().copied().fold(1, u64::max);
    let mut lines = vec![style.paint(Ink::FAINT, &aligned(&head))];
    for (row, (&moves, &sets)) in rows.iter().zip(histogram.counts()) {
        let ink = if Some(moves) == histogram.par() { Ink::TREASURE } else { Ink::PIECE };
        lines.push(format!("{}  {}", aligned(row), style.paint(ink, &bar(sets, most))));
    }
    lines
}

/// Even one set gets a sliver.
fn bar(sets: u64, most: u64) -> String {
    let eighths = (u128::from(sets) * u128::from(8 * BAR_WIDTH)).div_ceil(most.into()) as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
