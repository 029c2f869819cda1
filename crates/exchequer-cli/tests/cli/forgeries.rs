//! True certificates are changed at random. What the checker still accepts must still be true.

use std::collections::{HashSet, VecDeque};

use exchequer::format::read_json;
use exchequer::{Limits, certify, solve, verify};
use serde_json::{Value, json};

type Square = (i64, i64);

const SIDE: i64 = 6;
/// Each piece's name, its leaps or directions, and how often a move may repeat one.
const PIECES: [(&str, &[Square], i64); 8] = [
    ("knight", &[(1, 2)], 1),
    ("wazir", &[(0, 1)], 1),
    ("camel", &[(1, 3)], 1),
    ("zebra", &[(2, 3)], 1),
    ("king", &[(0, 1), (1, 1)], 1),
    ("rook", &[(0, 1)], SIDE),
    ("bishop", &[(1, 1)], SIDE),
    ("queen", &[(0, 1), (1, 1)], SIDE),
];

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn square(&mut self) -> Value {
        let [file, rank] = [b'a', b'1'].map(|first| first + self.below(SIDE as usize) as u8);
        json!(format!("{}{}", file as char, rank as char))
    }

    fn squares(&mut self, most: usize) -> Value {
        (0..self.below(most + 1)).map(|_| self.square()).collect()
    }

    fn puzzle(&mut self) -> Value {
        let mut ends = [json!("any"), json!("any"), json!("start"), self.square()];
        let start = if self.below(4) == 0 { json!("any") } else { self.square() };
        json!({
            "board": "6x6", "piece": PIECES[self.below(12) % 8].0, "start": start,
            "treasures": self.squares(8), "blocked": self.squares(4),
            "end": ends[self.below(4)].take(), "ordered": self.below(10) == 0,
        })
    }

    /// Changes one thing, anywhere in a proof.
    fn mutate(&mut self, value: &mut Value) {
        let is_here = self.below(6) == 0;
        match value {
            Value::Number(number) => {
                let old = number.as_i64().unwrap();
                *value = json!([old + 1, old - 1, -old, 2 * old, 0][self.below(5)]);
            }
            Value::Array(list) if !list.is_empty() => {
                let (at, other) = (self.below(list.len()), self.below(list.len()));
                match (is_here, self.below(3)) {
                    (true, 0) => drop(list.remove(at)),
                    (true, 1) => list.insert(other, list[at].clone()),
                    (true, _) => list.swap(at, other),
                    (false, _) => self.mutate(&mut list[at]),
                }
            }
            Value::Object(keys) if !keys.is_empty() => {
                let key = keys.keys().nth(self.below(keys.len())).unwrap().clone();
                if is_here { drop(keys.remove(&key)) } else { self.mutate(&mut keys[&key]) }
            }
            Value::String(_) => *value = self.square(),
            _ => {}
        }
    }

    /// Adds a set, a cut or a branch, which the proofs of small puzzles seldom have.
    fn graft(&mut self, proof: &mut Value, stops: usize) {
        let sets = (0..3).map(|_| (0..stops).filter(|_| self.below(3) == 0).collect::<Value>());
        proof["sets"] = sets.collect();
        let flipped: Value =
            (0..self.below(3)).map(|_| json!([self.below(stops), self.below(stops)])).collect();
        let teeth = &[1, 2][..self.below(3)];
        proof["cuts"] = json!([{"handle": 0, "teeth": teeth, "flipped": flipped}]);
        let mut child = || {
            let tolls: Value = (0..stops).map(|_| self.below(4)).collect();
            let [set, cut] = [(); 2].map(|()| json!([[0, self.below(4) as i64 - 1]]));
            let step = json!({"scale": 2, "tolls": tolls, "sets": set, "cuts": cut});
            let mut node = proof["tree"].clone();
            let later = node["steps"].as_array().cloned().unwrap_or_default();
            node["steps"] = [step].into_iter().chain(later).collect();
            node
        };
        let (one, other) = (child(), child());
        proof["tree"] = match self.below(3) {
            0 => one,
            1 => json!({"set": 0, "twice": one, "more": other}),
            _ => json!({"even": one, "odd": other}),
        };
    }

    fn forgery(&mut self, certificate: &Value) -> Value {
        let mut forged = certificate.clone();
        let stops = forged["puzzle"]["treasures"].as_array().unwrap().len() + 1 + self.below(2);
        for _ in 0..=self.below(2) {
            match self.below(3) {
                0 => self.mutate(&mut forged["proof"]),
                1 if forged["proof"]["tree"].is_object() => self.graft(&mut forged["proof"], stops),
                _ => {
                    let key = ["piece", "start", "treasures", "blocked", "end"][self.below(5)];
                    match key {
                        "treasures" => self.mutate(&mut forged["puzzle"][key]),
                        _ => forged["puzzle"][key] = self.puzzle()[key].take(),
                    }
                    forged
                        .as_object_mut()
                        .unwrap()
                        .retain(|key, _| key != "route" && key != "moves");
                }
            }
        }
        if let Some(bound) = forged["lower_bound"].as_u64() {
            forged["lower_bound"] = json!(bound + self.below(3) as u64);
        }
        // Two moves more, there and back, are passed off as the shortest.
        if let Some(route) = forged.get_mut("route").and_then(Value::as_array_mut)
            && route.len() > 1
            && self.below(4) == 0
        {
            route.splice(..0, route[..2].to_vec());
            forged["moves"] = json!(route.len() - 1);
            forged["lower_bound"] = forged["moves"].clone();
        }
        forged
    }
}

fn square(name: &Value) -> Square {
    let name = name.as_str().unwrap().as_bytes();
    (i64::from(name[0] - b'a'), i64::from(name[1] - b'1'))
}

/// The optimum, by breadth-first search over squares, the treasures taken and the end that is due.
fn plain_search(puzzle: &Value) -> Option<u64> {
    let list = |key: &str| Vec::from_iter(puzzle[key].as_array().into_iter().flatten().map(square));
    let (treasures, holes) = (list("treasures"), list("blocked"));
    let is_free = |it: &Square| it.0.min(it.1) >= 0 && it.0.max(it.1) < SIDE && !holes.contains(it);
    let starts: Vec<Square> = match puzzle["start"] == "any" {
        true => (0..SIDE * SIDE).map(|at| (at / SIDE, at % SIDE)).filter(is_free).collect(),
        false => vec![square(&puzzle["start"])],
    };
    let piece = puzzle["piece"].as_str().unwrap_or("knight");
    let (_, leaps, range) = PIECES.into_iter().find(|it| it.0 == piece).unwrap();
    let end = |start| match puzzle["end"].as_str() {
        None | Some("any") => None,
        Some("start") => Some(start),
        Some(_) => Some(square(&puzzle["end"])),
    };
    let is_ordered = puzzle["ordered"] == true;
    let land = |at: Square, mut taken: u32| {
        for (index, _) in treasures.iter().enumerate().filter(|it| *it.1 == at) {
            taken |= u32::from(!is_ordered || taken + 1 == 1 << index) << index;
        }
        (at, taken)
    };
    let mut queue = VecDeque::from_iter(starts.into_iter().map(|it| ((land(it, 0), end(it)), 0)));
    let mut seen = HashSet::new();
    while let Some((((at, taken), end), moves)) = queue.pop_front() {
        if taken + 1 == 1 << treasures.len() && end.is_none_or(|end| end == at) {
            return Some(moves);
        }
        let turned = leaps.iter().flat_map(|&(x, y)| [(x, y), (y, x)]);
        for (x, y) in turned.flat_map(|(x, y)| [(x, y), (x, -y), (-x, y), (-x, -y)]) {
            let line = (1..=range).map(|k| (at.0 + k * x, at.1 + k * y)).take_while(is_free);
            let new = line.map(|to| (land(to, taken), end)).filter(|&state| seen.insert(state));
            queue.extend(new.map(|state| (state, moves + 1)));
        }
    }
    None
}

#[test]
fn no_forgery_proves_too_much() {
    let (mut dice, limits) = (Dice(1), Limits::default());
    let (mut certified, mut accepted, mut rejected) = (0, 0, 0);
    while certified < 2000 {
        let keys = dice.puzzle();
        let Ok(puzzle) = read_json(&keys.to_string()).unwrap().build() else { continue };
        let certificate = certify(&puzzle, &solve(&puzzle, &limits).unwrap(), &limits).unwrap();
        let optimum = plain_search(&keys);
        assert_eq!(certificate.lower_bound(), optimum, "{keys}");
        certified += 1;
        let certificate: Value = serde_json::from_str(&certificate.to_string()).unwrap();
        for _ in 0..20 {
            let forged = dice.forgery(&certificate);
            let found = verify(&forged.to_string());
            rejected += usize::from(found.is_false());
            if found.is_valid() {
                accepted += 1;
                let is_same = forged["puzzle"] == certificate["puzzle"];
                let optimum = if is_same { optimum } else { plain_search(&forged["puzzle"]) };
                let [claim, truth] =
                    [found.lower_bound(), optimum].map(|it| it.unwrap_or(u64::MAX));
                assert!(claim <= truth, "{forged}");
            }
        }
    }
    println!("{accepted} accepted and {rejected} rejected");
    assert!(accepted > 2000 && rejected > 10_000);
}
