//! A board as a slider sees it: *runs* of free squares along its lines, from edge or hole to edge or
//! hole. With few holes there are far fewer runs than squares.

use std::ops::Range;

use crate::{Board, Piece, Square};

/// The lines that go one way: the ranks, the files, or the diagonals of one slant.
pub(super) struct Family {
    /// One square along a line. It never goes left, and so it meets holes in their sorted order.
    step: (i32, i32),
    /// Added to a line's number, so that they count from 0.
    offset: i32,
    /// The first run of each line, and then the end of the last.
    firsts: Vec<u32>,
    /// The free squares, which the runs share out.
    squares: usize,
}

impl Family {
    #[inline]
    pub(super) fn line(&self, square: Square) -> usize {
        (self.height((square.file() as i32, square.rank() as i32)) + self.offset) as usize
    }

    pub(super) fn lines(&self) -> usize {
        self.firsts.len() - 1
    }

    pub(super) fn runs(&self) -> Range<usize> {
        self.firsts[0] as usize..self.firsts[self.lines()] as usize
    }

    pub(super) fn mean_length(&self) -> usize {
        self.squares / self.runs().len().max(1)
    }

    pub(super) fn runs_on(&self, line: usize) -> Range<usize> {
        self.firsts[line] as usize..self.firsts[line + 1] as usize
    }

    /// How many of these lines a step along one of `other` crosses: 1 or 2, with a sign.
    pub(super) fn pace(&self, other: &Self) -> i32 {
        self.height(other.step)
    }

    #[inline]
    fn height(&self, (file, rank): (i32, i32)) -> i32 {
        self.step.0 * rank - self.step.1 * file
    }

    #[inline]
    fn along(&self, from: Square, steps: i32) -> Square {
        let file = from.file().wrapping_add_signed(steps * self.step.0);
        Square::new(file, from.rank().wrapping_add_signed(steps * self.step.1))
    }

    /// Where a line comes on to the board, and where it leaves.
    fn ends(&self, board: &Board, line: usize) -> [Square; 2] {
        let (right, top, line) = (board.files() - 1, board.ranks() - 1, line as u32);
        let (first, ranks_left) = match self.step {
            (0, _) => return [0, top].map(|rank| Square::new(right - line, rank)),
            (_, 0) => return [0, right].map(|file| Square::new(file, line)),
            (_, 1) => {
                let rank = line.saturating_sub(right);
                (Square::new(right.saturating_sub(line), rank), top - rank)
            }
            _ => (Square::new(line.saturating_sub(top), line.min(top)), line.min(top)),
        };
        [first, self.along(first, ranks_left.min(right - first.file()) as i32)]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) first: Square,
    pub(super) last: Square,
}

impl Run {
    pub(super) fn length(self) -> u32 {
        let (files, ranks) = self.first.gap(self.last);
        files.max(ranks) + 1
    }
}

/// The runs of a second family, in the order that the lines of a first one meet them.
pub(super) struct Meeting {
    pub(super) families: [usize; 2],
    /// Each run, with its own line.
    order: Vec<(u32, u32)>,
    /// For each line of the first family, how many have been met by then.
    ends: Vec<u32>,
}

impl Meeting {
    pub(super) fn begun_on(&self, line: usize) -> &[(u32, u32)] {
        let start = line.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.order[start as usize..self.ends[line] as usize]
    }
}

pub(super) struct Runs {
    pub(super) families: Vec<Family>,
    /// By family, by line, and then along the line.
    pub(super) all: Vec<Run>,
    /// For each two families, both ways round.
    pub(super) meetings: Vec<Meeting>,
}

impl Runs {
    /// At most how many runs there are, for each family on average.
    pub(super) fn estimate(board: &Board) -> u64 {
        u64::from(board.files() + board.ranks()) + board.blocked().len() as u64
    }

    pub(super) fn new(board: &Board, piece: Piece) -> Self {
        let mut runs = Self { families: Vec::new(), all: Vec::new(), meetings: Vec::new() };
        for (files, ranks) in piece.steps().into_iter().filter(|&step| step > (0, 0)) {
            runs.add_family(board, (files as i32, ranks as i32));
        }
        for (a, family) in runs.families.iter().enumerate() {
            for (b, other) in runs.families.iter().enumerate().filter(|other| other.0 != a) {
                let line = |run: usize| runs.lines_across(family, run)[0];
                let (order, ends) = counting_sort(other.runs(), family.lines(), &line);
                let with_line = |run: u32| (run, other.line(runs.all[run as usize].first) as u32);
                let order = order.into_iter().map(with_line).collect();
                runs.meetings.push(Meeting { families: [a, b], order, ends });
            }
        }
        runs
    }

    fn add_family(&mut self, board: &Board, step: (i32, i32)) {
        let (right, top) = (board.files() as i32 - 1, board.ranks() as i32 - 1);
        let squares = board.free_area() as usize;
        let mut family =
            Family { step, offset: right * step.1.max(0), firsts: Vec::new(), squares };
        let lines = (right * step.1.abs() + top * step.0 + 1) as usize;
        let holes = board.blocked();
        let (order, _) = counting_sort(0..holes.len(), lines, &|hole| family.line(holes[hole]));
        let mut holes = order.into_iter().map(|hole| holes[hole as usize]).peekable();
        for line in 0..lines {
            family.firsts.push(self.all.len() as u32);
            let [mut first, last] = family.ends(board, line);
            while let Some(hole) = holes.next_if(|&hole| family.line(hole) == line) {
                self.all
                    .extend((hole != first).then(|| Run { first, last: family.along(hole, -1) }));
                first = family.along(hole, 1);
            }
            self.all.extend(board.contains(first).then_some(Run { first, last }));
        }
        family.firsts.push(self.all.len() as u32);
        self.families.push(family);
    }

    /// The lowest and the highest of a family's lines that a run crosses.
    #[inline]
    pub(super) fn lines_across(&self, family: &Family, run: usize) -> [usize; 2] {
        let (a, b) = (family.line(self.all[run].first), family.line(self.all[run].last));
        [a.min(b), a.max(b)]
    }

    /// A family's run through a square, which must be free.
    #[inline]
    pub(super) fn at(&self, family: &Family, square: Square) -> usize {
        let line = family.runs_on(family.line(square));
        line.start + self.all[line.start..line.end - 1].partition_point(|run| run.last < square)
    }

    /// The runs through a free square.
    #[inline]
    pub(super) fn through(&self, square: Square) -> impl Iterator<Item = usize> {
        self.families.iter().map(move |family| self.at(family, square))
    }

    /// Each run that crosses this one, with the square where it does.
    #[inline]
    pub(super) fn crossings(&self, run: usize) -> impl Iterator<Item = (usize, Square)> {
        let own = &self.families[self.families.partition_point(|family| family.runs().end <= run)];
        let others = self.families.iter().filter(|family| family.step != own.step);
        others.flat_map(move |family| self.squares(own, run).map(|at| (self.at(family, at), at)))
    }

    #[inline]
    pub(super) fn squares(&self, family: &Family, run: usize) -> impl Iterator<Item = Square> {
        let run = self.all[run];
        (0..run.length() as i32).map(move |steps| family.along(run.first, steps))
    }

    /// A square where a run through `from` crosses one through `to`.
    pub(super) fn corner(&self, from: Square, to: Square) -> Option<Square> {
        self.meetings.iter().find_map(|&Meeting { families: [a, b], .. }| {
            let (out, back) = (&self.families[a], &self.families[b]);
            let lines = back.line(to) as i32 - back.line(from) as i32;
            let corner = out.along(from, lines / back.pace(out));
            let holds = |Run { first, last }| first <= corner && corner <= last;
            let is_reached = |family, end| holds(self.all[self.at(family, end)]);
            (lines % back.pace(out) == 0 && is_reached(out, from) && is_reached(back, to))
                .then_some(corner)
        })
    }
}

/// The items in the order of their keys, which are below `keys`. Equal ones keep their order. And
/// where each key's items end.
fn counting_sort(
    items: Range<usize>,
    keys: usize,
    key: &dyn Fn(usize) -> usize,
) -> (Vec<u32>, Vec<u32>) {
    let mut places = vec![0u32; keys + 1];
    items.clone().for_each(|item| places[key(item) + 1] += 1);
    (1..keys).for_each(|at| places[at] += places[at - 1]);
    let mut sorted = vec![0; items.len()];
    for item in items {
        let place = &mut places[key(item)];
        sorted[*place as usize] = item as u32;
        *place += 1;
    }
    (sorted, places)
}
