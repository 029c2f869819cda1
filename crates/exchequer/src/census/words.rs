//! A census in words, for its text and its picture alike.

use super::Histogram;
use crate::End;
use crate::message::counted;

/// A number with commas: "67,945,521".
pub(crate) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn sets(number: u64) -> String {
    format!("{} {}", grouped(number), if number == 1 { "set" } else { "sets" })
}

/// A time, rounded down to whole units.
pub(super) fn rough_time(seconds: f64) -> String {
    let units = [(365.0 * 86_400.0, "year"), (86_400.0, "day"), (3600.0, "hour")];
    let fits = |unit: &(f64, &str)| seconds >= 2.0 * unit.0;
    let (length, unit) = units.into_iter().find(fits).unwrap_or((60.0, "minute"));
    format!("{} {unit}s", grouped((seconds / length) as u64))
}

impl Histogram {
    /// So many sets as a share, to two figures or more. Only none is 0%, and only all is 100%.
    pub(crate) fn percentage(&self, sets: u64) -> String {
        let percent = 100.0 * sets as f64 / self.total() as f64;
        if sets == 0 || sets == self.total() {
            format!("{percent:.0}%")
        } else if percent > 99.9 {
            ">99.9%".into()
        } else {
            let decimals = (1.0 - percent.log10().floor()).max(1.0) as usize;
            format!("{percent:.decimals$}%")
        }
    }

    /// What was counted: "All 39,711 sets of 3 treasures".
    pub(crate) fn heading(&self) -> String {
        let kind = if self.census.puzzle.is_solid() { "solid treasure" } else { "treasure" };
        let treasures = counted(self.treasures(), kind);
        let all = format!("{} of {treasures}", sets(self.sets()));
        match self.census.sample {
            Some(sample) => {
                format!("A sample of {} from {all} (seed {})", grouped(sample.size), sample.seed)
            }
            None if self.sets() == 1 => format!("The only set of {treasures}"),
            None => format!("All {all}"),
        }
    }

    /// The piece, the start, the board and the end.
    pub(crate) fn rules(&self) -> String {
        let puzzle = &self.census.puzzle;
        let start = puzzle.fixed_start().map_or("any square".into(), |start| start.to_string());
        let text =
            format!("{} from {start}, {}", puzzle.piece().title(), puzzle.board().description());
        match puzzle.end() {
            End::Any => text,
            End::Start => format!("{text}, returning to the start"),
            End::At(square) => format!("{text}, ending on {square}"),
        }
    }

    /// The hardest length, and how many sets have it.
    pub(crate) fn verdict(&self) -> String {
        let Some(hardest) = self.hardest() else {
            let drawn = if self.sample().is_some() { " in the sample" } else { "" };
            return format!("No set{drawn} has a route");
        };
        let found = format!("{} ({})", counted(hardest, "move"), sets(self.counts()[&hardest]));
        match self.sample() {
            Some(_) => format!("Hardest seen: {found}; a sample may miss harder ones"),
            None => format!("Hardest: {found}"),
        }
    }

    /// The sets with no route, if there are any and also others.
    pub(crate) fn exceptions(&self) -> Option<String> {
        let impossible = self.impossible();
        (impossible > 0 && self.hardest().is_some())
            .then(|| format!("No route: {} ({})", sets(impossible), self.percentage(impossible)))
    }

    /// Where the census's own puzzle stands among the others.
    pub(crate) fn standing(&self) -> Option<String> {
        let Some(par) = self.par() else {
            return self.census.includes_puzzle().then(|| "Your puzzle has no route".into());
        };
        Some(format!(
            "Your puzzle takes {}: {} of the {} take fewer, {} as many, and {} more",
            counted(par, "move"),
            self.percentage(self.needing(..par)),
            if self.sample().is_some() { "sample" } else { "sets" },
            self.percentage(self.needing(par..=par)),
            self.percentage(self.needing(par + 1..)),
        ))
    }
}
