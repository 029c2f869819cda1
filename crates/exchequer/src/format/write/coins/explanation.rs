//! The strategy's working, as text. Coins go by their numbers, and regions by their worths.

use super::super::style::{Ink, Style};
use crate::coins::explain::{Turn, heads_by_region, sum_of_worths as sum};
use crate::coins::{Coins, Explanation, Rule, Size};
use crate::message::counted;

/// The width of a region's panel, unless its board is wider.
const PANEL: usize = 22;

/// The numbered board, each parity region with its worth and its heads, and the reading. Given a
/// key, it goes on to the XOR, the flip and what the second prisoner reads.
pub fn explanation_text(explanation: &Explanation, style: Style) -> String {
    let text = Text { explanation, size: explanation.board.size(), style };
    let mut parts = text.board();
    parts.extend(text.regions());
    parts.push(text.heading(&format!("The board names {}", sum(explanation.board.read()))));
    if let Some(turn) = &explanation.turn {
        parts.extend(text.turn(turn));
    }
    parts.join("\n\n") + "\n"
}

fn face(board: &Coins, coin: u32) -> char {
    if board.is_heads(coin) { 'H' } else { 'T' }
}

struct Text<'a> {
    explanation: &'a Explanation,
    size: Size,
    style: Style,
}

impl Text<'_> {
    fn heading(&self, text: &str) -> String {
        self.style.paint(Ink::STRONG, text)
    }

    /// The regions' bits, from the one that is worth most.
    fn bits(&self) -> impl Iterator<Item = u32> {
        (0..self.size.bits()).rev()
    }

    fn board(&self) -> Vec<String> {
        let coins = counted(self.size.coins(), "coin");
        let (keys, last) = (self.size.keys(), *self.size.numbers().end());
        let title = match self.size.rule() {
            Rule::ExactlyOne => format!("The board: {coins}, numbered from 0"),
            Rule::AtMostOne => {
                format!("The board: {coins}, numbered from 1, for the keys 0 to {}", keys - 1)
            }
        };
        let mut parts = vec![self.heading(&title), self.numbered(&self.explanation.board, None)];
        match u64::from(last).checked_sub(keys) {
            None => {}
            Some(0) => parts.push(format!("  Coin {last} is unused, and in no region.")),
            Some(1) => {
                parts.push(format!("  Coins {keys} and {last} are unused, and in no region."))
            }
            Some(_) => {
                parts.push(format!("  Coins {keys} to {last} are unused, and in no region."))
            }
        }
        parts
    }

    /// The rows of a board, from cells that are `width` wide. Where there is no coin, it is blank.
    fn rows(&self, rows: u32, width: usize, cell: impl Fn(u32) -> String) -> Vec<String> {
        let columns = self.size.columns();
        let place = |coin| match self.size.numbers().contains(&coin) {
            true => cell(coin),
            false => " ".repeat(width),
        };
        (0..rows).map(|row| (row * columns..(row + 1) * columns).map(place).collect()).collect()
    }

    /// A board with each coin's number, and a mark beside the row of a flipped one.
    fn numbered(&self, board: &Coins, flipped: Option<u32>) -> String {
        let digits = self.size.numbers().end().to_string().len();
        let mut rows = self.rows(self.size.rows(), digits + 3, |coin| {
            let ink = if flipped == Some(coin) { Ink::PIECE } else { Ink::PLAIN };
            let number = self.style.paint(Ink::FAINT, &format!("{coin:digits$}"));
            format!("  {number}{}", self.style.paint(ink, &face(board, coin).to_string()))
        });
        if let Some(coin) = flipped {
            rows[(coin / self.size.columns()) as usize] += &format!("   <- coin {coin} flipped");
        }
        Vec::from_iter(rows.iter().map(|row| row.trim_end())).join("\n")
    }

    fn regions(&self) -> Vec<String> {
        let Some(top) = self.bits().next() else { return Vec::new() };
        let example = match top {
            0 => String::new(),
            _ => format!(": {} = {} + 1", (1 << top) + 1, 1 << top),
        };
        let mut parts = vec![format!(
            "{}\n  A coin is in the regions whose worths add up to its number{example}.",
            self.heading("Each region gives its worth if it holds an odd number of heads"),
        )];
        let panels = Vec::from_iter(self.bits().map(|bit| self.panel(bit)));
        for panels in panels.chunks(if self.size.columns() > 8 { 2 } else { 3 }) {
            let line = |at: usize| String::from_iter(panels.iter().map(|panel| &*panel[at]));
            let lines = (0..panels[0].len()).map(|at| line(at).trim_end().to_owned());
            parts.push(Vec::from_iter(lines).join("\n"));
        }
        parts
    }

    /// One region, as lines of equal width, with a dot for each coin outside it.
    fn panel(&self, bit: u32) -> Vec<String> {
        let board = &self.explanation.board;
        let columns = self.size.columns();
        let grid_width = 2 * columns as usize;
        let width = PANEL.max(grid_width);
        let rows = self.rows(self.size.keys() as u32 / columns, 2, |coin| {
            let (ink, mark) = match (coin >> bit & 1 == 1, board.is_heads(coin)) {
                (false, _) => (Ink::FAINT, ". "),
                (true, true) => (Ink::TREASURE, "H "),
                (true, false) => (Ink::PLAIN, "T "),
            };
            self.style.paint(ink, mark)
        });
        let heads = self.explanation.heads()[bit as usize];
        let parity = if heads % 2 == 1 { "odd" } else { "even" };
        let tally = format!("{}: {parity}, so {}", counted(heads, "head"), (heads % 2) << bit);
        let mut lines = vec![format!("  {:width$}  ", format!("worth {}", 1 << bit))];
        lines.extend(rows.iter().map(|row| format!("  {row}{}  ", " ".repeat(width - grid_width))));
        lines.push(format!("  {tally:width$}  "));
        lines
    }

    /// A line of a table that has a column for each region.
    fn line(&self, name: &str, value: impl Fn(u32) -> u32) -> String {
        let cells = self.bits().map(|bit| format!("{:4}", value(bit)));
        format!("  {name:7}{}", String::from_iter(cells))
    }

    fn worths(&self) -> String {
        self.line("worth", |bit| 1 << bit)
    }

    fn digits(&self, name: &str, number: u32) -> String {
        format!("{}  = {number}", self.line(name, |bit| number >> bit & 1))
    }

    fn turn(&self, turn: &Turn) -> Vec<String> {
        let has_regions = self.size.bits() > 0;
        let square = self.size.square(turn.key).map(|square| format!(" (square {square})"));
        let key = format!("The key is {}{}", turn.key, square.unwrap_or_default());
        let mut parts = vec![self.heading(&key)];
        if has_regions {
            let table = [
                self.worths(),
                self.digits("board", self.explanation.board.read()),
                self.digits("key", turn.key),
                self.digits("XOR", turn.flip) + ", with a 1 where they differ",
            ];
            parts.push(table.join("\n"));
        }

        let is_flipped = self.size.numbers().contains(&turn.flip);
        let choice = match turn.flip {
            0 if is_flipped => "coin 0: it is in no region, and nothing needs to change".into(),
            0 => "no coin: the board names the key already".into(),
            coin => format!("coin {coin}: it is in just the regions that must change"),
        };
        parts.push(self.heading(&format!("The first prisoner flips {choice}")));
        if is_flipped {
            parts.push(self.numbered(&turn.after, Some(turn.flip)));
        }
        if has_regions {
            let heads = heads_by_region(&turn.after);
            let heads = self.line("heads", |bit| heads[bit as usize]);
            parts.push([self.worths(), heads, self.digits("odd", turn.after.read())].join("\n"));
        }
        let named = sum(turn.after.read());
        parts.push(self.heading(&format!("The second prisoner reads {named}: the key")));
        if self.explanation.is_decoding() {
            parts.push(self.decoding(turn.flip));
        }
        parts
    }

    fn decoding(&self, flip: u32) -> String {
        let found = match flip {
            0 => {
                "So does this one: of the coins in use, none was turned over, or at least three were.".into()
            }
            coin => format!("This one doesn't. If just one coin in use was turned over, it was coin {coin}."),
        };
        format!(
            "{}\n  A board that is sent by this code names 0.\n  {found}",
            self.heading("With key 0, this is Hamming's decoder")
        )
    }
}
