//! The cube of boards, as text and JSON.

use serde_json::{Value, json};

use crate::coins::{Cube, Rule};

impl Cube {
    /// A line for each corner, with the key that each flip leads to, and then the argument.
    pub fn text(self) -> String {
        let colouring = self.colouring();
        let flips = (0..self.seen_from(0).count()).map(|flip| match (self.rule(), flip) {
            (Rule::AtMostOne, 0) => "  no flip ".into(),
            _ => format!("  coin {flip}  "),
        });
        let header = format!("  board  names{}", String::from_iter(flips));
        let mut lines = vec![self.title(), String::new(), header.trim_end().into()];
        for (corner, colour) in colouring.iter().enumerate() {
            let seen = self.seen_from(corner);
            let seen = seen.map(|seen| format!("  {:4} {:<3}", self.board(seen), colouring[seen]));
            let mut line =
                format!("  {:7}{colour:<5}{}", self.board(corner), String::from_iter(seen));
            for key in self.misses(corner) {
                line += &format!("  can't reach {key}");
            }
            lines.push(line.trim_end().into());
        }
        lines.push(String::new());
        lines.extend(self.argument());
        lines.join("\n") + "\n"
    }

    /// An object with `size`, `at_most_one`, `keys`, `works`, `corners` and `edges`. A corner has
    /// its `coins`, what it `reads` and the keys that it `misses`. An edge goes `from` one corner
    /// `to` another, by their places in the list, and has its `flip`.
    pub fn json(self) -> String {
        let corner = |(corner, reads)| {
            let coins = self.board(corner).replace('H', "1").replace('T', "0");
            json!({"coins": coins, "reads": reads, "misses": self.misses(corner)})
        };
        let edges = self.edges();
        let edges = edges.map(|edge| json!({"from": edge.from, "to": edge.to, "flip": edge.coin}));
        let object = json!({
            "size": self.coins(),
            "at_most_one": self.rule() == Rule::AtMostOne,
            "keys": self.colours(),
            "works": self.gaps().is_empty(),
            "corners": Value::from_iter(self.colouring().into_iter().enumerate().map(corner)),
            "edges": Value::from_iter(edges),
        });
        object.to_string()
    }

    /// The keys that can't be named from a corner.
    pub(crate) fn misses(self, corner: usize) -> Vec<u32> {
        self.gaps().iter().filter(|gap| gap.corner == corner).map(|gap| gap.colour).collect()
    }

    pub(crate) fn title(self) -> String {
        let rule = match self.rule() {
            Rule::ExactlyOne => "exactly one flip",
            Rule::AtMostOne => "at most one flip",
        };
        let keys = self.colours();
        let verdict = match self.has_strategy() {
            true if keys == 2 => "every board reaches both keys".into(),
            true => format!("every board reaches all {keys} keys"),
            false => "however you colour, some board misses a key".into(),
        };
        format!("{} coins, {rule}: {verdict}", self.coins())
    }

    /// Why the colouring works or none can, a sentence at a time.
    pub(crate) fn argument(self) -> Vec<String> {
        let (coins, corners, keys) = (self.coins(), self.corners(), self.colours() as usize);
        let reach = self.seen_from(0).count();
        let least = corners.div_ceil(reach);
        let mut sentences = vec![
            match self.rule() {
                Rule::ExactlyOne => format!("A corner is one flip from just {reach} boards."),
                Rule::AtMostOne => {
                    format!("A corner is in reach of just {reach} boards, counting itself.")
                }
            },
            format!(
                "A key must be in reach of all {corners} boards, so it needs at least {least} \
                 corners."
            ),
        ];
        if !self.has_strategy() {
            sentences.push(format!(
                "Then {keys} keys need {keys} × {least} = {} corners, but there are only {corners}.",
                keys * least
            ));
            let stuck = (0..corners).filter(|&corner| !self.misses(corner).is_empty()).count();
            sentences.push(format!("This try leaves {stuck} boards stuck, and none does better."));
            return sentences;
        }
        sentences.push(format!("So there is room for {keys} keys at most."));
        let first = self.rule().first_coin();
        let (used, unused): (Vec<u32>, Vec<u32>) =
            (first..first + coins).partition(|&coin| coin < self.colours());
        let unused = unused.iter().map(|coin| format!(", leaving out coin {coin}"));
        sentences.push(match used[..] {
            [coin] => format!("A board names 1 if coin {coin} shows heads, and 0 if not."),
            _ => format!(
                "A board names the XOR of the numbers of its heads{}.",
                String::from_iter(unused)
            ),
        });
        sentences
    }
}
