//! How many moves lie between squares, and a shortest path.
//!
//! A [`Metric`] picks the cheapest method that is exact for its board and piece: a [formula] on an
//! open board, and otherwise a search, by [tiles](flood) for a leaper. A slider's is over [runs] if they
//! are long, and otherwise by [rays].

mod flood;
mod formula;
pub(crate) mod plane;
mod rays;
mod row;
mod runs;
mod segment_tree;
mod slides;
pub(crate) mod standard;
#[cfg(test)]
mod tests;
mod unreached;
mod wave;

use crate::base::sort::Arrange;
use crate::board::piece::Step;
use crate::error::errors;
use crate::limits::Work;
use crate::limits::{MAX_MOVES, MAX_SEARCHED_SQUARES};
use crate::{Board, Error, Limits, Piece, Result, Square};
use flood::Tiling;
use formula::Formula;
use rays::Lines;
pub(crate) use row::Row;
use runs::Runs;
use slides::Slides;
pub(crate) use unreached::UNREACHED;
use wave::{Lookup, Wave};

errors! {
    enum DistanceError {
        LargeForLeaper { board: Board, piece: Piece } => TooLarge(
            "the {board} board is too large to search with a {piece}",
            "use at most as many squares as 8192x8192; only open boards with a chess piece, wazir \
             or ferz may be larger",
        ),
        LargeWithHoles { board: Board } => TooLarge(
            "the {board} board is too large to search with blocked squares",
            "use at most as many squares as 8192x8192; only open boards with a chess piece, wazir \
             or ferz may be larger",
        ),
        LongRoute { most: u64 } => TooLarge(
            "the route would take more than {most} moves",
            "bring the squares closer together",
        ),
    }
}

/// A [round trip](Surveyor::round_trip) is only a stopgap, so it is given up if the paths that it
/// is made of have more moves than this.
const MAX_ROUND_TRIP: u64 = 1 << 20;

/// A slider is searched over runs if they have so many squares on average, and each direction has at
/// most so many. More would take too long to list, and 200 bytes each for a queen.
const LONG_RUN: u64 = 8;
const MAX_RUNS: u64 = 1 << 18;
/// A search spends about as long on a run as on so many squares.
const RUN_COST: u64 = 8;

enum Method {
    Formula(Formula),
    Tiles(Tiling),
    Lines(Lines),
    Runs(Runs),
}

/// The distances of one piece on one board. They are the same in both directions.
pub(crate) struct Metric {
    pub(crate) board: Board,
    pub(crate) piece: Piece,
    steps: Vec<Step>,
    method: Method,
}

impl Metric {
    pub(crate) fn new(board: &Board, piece: Piece) -> Result<Self> {
        // Tiles pad a narrow board to their own width.
        let padded = |side: u32| u64::from(side.next_multiple_of(8));
        let method = match Formula::new(board, piece) {
            Some(formula) => Method::Formula(formula),
            None if padded(board.files()) * padded(board.ranks()) > MAX_SEARCHED_SQUARES => {
                return Err(Error::from(match board.blocked() {
                    [] => DistanceError::LargeForLeaper { board: board.clone(), piece },
                    _ => DistanceError::LargeWithHoles { board: board.clone() },
                }));
            }
            None if piece.slides()
                && Runs::estimate(board) <= MAX_RUNS.min(board.area() / LONG_RUN) =>
            {
                Method::Runs(Runs::new(board, piece))
            }
            None if piece.slides() => Method::Lines(Lines::new(board, piece)),
            None => Method::Tiles(Tiling::new(board, piece)),
        };
        Ok(Self { board: board.clone(), piece, steps: piece.steps(), method })
    }

    /// The squares that one search may have to cover, or as much work; 0 if there is a formula.
    pub(crate) fn search_size(&self) -> u64 {
        match &self.method {
            Method::Formula(_) => 0,
            Method::Runs(runs) => RUN_COST * runs.all.len() as u64,
            _ => self.board.area(),
        }
    }

    /// How many squares are best [measured from](Surveyor::measure_rows) at once.
    pub(crate) fn batch(&self) -> usize {
        if matches!(self.method, Method::Runs(_)) { slides::SOURCES } else { 1 }
    }

    /// The working memory for one thread's questions.
    pub(crate) fn surveyor(&self) -> Surveyor<'_> {
        Surveyor(
            self,
            match &self.method {
                Method::Formula(formula) => Tool::Formula(formula),
                Method::Tiles(tiling) => Tool::Wave(Wave::flood(tiling)),
                Method::Lines(lines) => Tool::Wave(Wave::rays(lines)),
                Method::Runs(runs) => Tool::Slides(Slides::new(runs)),
            },
        )
    }

    /// Every square one move from `from`. A slider stops on a square for which `stops` holds.
    pub(crate) fn moves(
        &self,
        from: Square,
        stops: impl Fn(Square) -> bool,
        mut visit: impl FnMut(Square),
    ) {
        for &step in &self.steps {
            for to in self.board.ray(self.piece, from, step) {
                visit(to);
                if stops(to) {
                    break;
                }
            }
        }
    }

    /// The distance from every square to each of `targets`.
    pub(crate) fn fields(&self, targets: &[Square], limits: &Limits) -> Result<Vec<Field>> {
        let squares = if self.search_size() == 0 { 0 } else { self.board.area() };
        let bytes = (4 * squares).saturating_mul(targets.len() as u64);
        limits.check_memory(bytes.try_into().unwrap_or(usize::MAX), Work::HoldingDistances)?;
        let mut surveyor = self.surveyor();
        let field = |&to: &Square| match &mut surveyor.1 {
            Tool::Formula(formula) => Ok(Field(Values::Formula(**formula, to))),
            Tool::Wave(wave) => {
                let files = self.board.files() as usize;
                let mut moves = vec![UNREACHED; self.board.area() as usize];
                wave.spread(to, limits, |wave, level| {
                    wave.newest(None, |s| {
                        moves[s.rank() as usize * files + s.file() as usize] = level
                    });
                    false
                })?;
                Ok(Field(Values::Table(files, moves)))
            }
            Tool::Slides(slides) => {
                let moves = slides.table(&self.board, to, limits)?;
                Ok(Field(Values::Table(self.board.files() as usize, moves)))
            }
        };
        targets.iter().map(field).collect()
    }

    /// A function that gives a distance which the piece can't beat. For a slider it is 0.
    pub(crate) fn leaps_at_least(&self) -> impl Fn(Square, Square) -> u32 {
        let reach = |size: fn(&Step) -> i64| self.steps.iter().map(size).max().unwrap_or(1) as u32;
        let straight = reach(|step| step.0);
        let slanted = reach(|step| step.0 + step.1);
        let slides = self.piece.slides();
        move |a, b| {
            let (x, y) = if slides { (0, 0) } else { a.gap(b) };
            x.max(y).div_ceil(straight).max((x + y).div_ceil(slanted))
        }
    }
}

/// Distinct squares to measure the distances to.
pub(crate) struct Targets {
    pub(crate) squares: Vec<Square>,
    /// Only a wave needs it.
    lookup: Option<Lookup>,
}

impl Targets {
    pub(crate) fn new(metric: &Metric, squares: Vec<Square>) -> Self {
        let is_wave = matches!(metric.method, Method::Tiles(_) | Method::Lines(_));
        let lookup = is_wave.then(|| Lookup::new(&metric.board, &squares));
        Self { squares, lookup }
    }
}

/// The distance from every square to one.
pub(crate) struct Field(Values);

enum Values {
    Formula(Formula, Square),
    /// The board's width, and the distances rank by rank.
    Table(usize, Vec<u32>),
}

impl Field {
    #[inline]
    pub(crate) fn at(&self, square: Square) -> u32 {
        match &self.0 {
            Values::Formula(formula, to) => formula.distance(square, *to).unwrap_or(UNREACHED),
            Values::Table(files, moves) => {
                moves[square.rank() as usize * files + square.file() as usize]
            }
        }
    }
}

enum Tool<'a> {
    Formula(&'a Formula),
    Wave(Wave<'a>),
    Slides(Slides<'a>),
}

/// Measures distances and lays out paths.
pub(crate) struct Surveyor<'a>(&'a Metric, Tool<'a>);

impl Surveyor<'_> {
    /// Fills `row` with the distance from `from` to each target. A search may stop once it has
    /// `enough` of them, leaving the others `UNREACHED`; it then returns how far it looked.
    pub(crate) fn measure(
        &mut self,
        from: Square,
        targets: &Targets,
        enough: usize,
        row: &mut [u32],
        limits: &Limits,
    ) -> Result<u32> {
        match &mut self.1 {
            Tool::Formula(formula) => {
                formula.fill(from, &targets.squares, row);
                Ok(UNREACHED)
            }
            Tool::Wave(wave) => wave.measure(from, targets.lookup.as_ref(), enough, row, limits),
            Tool::Slides(slides) => {
                let mut radius = 0;
                let row = Row { from, moves: row, radius: &mut radius };
                slides.measure(&mut [row], &targets.squares, enough, limits).map(|()| radius)
            }
        }
    }

    /// The same from each of a [batch](Metric::batch) of squares.
    pub(crate) fn measure_rows(
        &mut self,
        rows: &mut [Row],
        targets: &Targets,
        enough: usize,
        limits: &Limits,
    ) -> Result<()> {
        if let Tool::Slides(slides) = &mut self.1 {
            return slides.measure(rows, &targets.squares, enough, limits);
        }
        for row in rows {
            *row.radius = self.measure(row.from, targets, enough, row.moves, limits)?;
        }
        Ok(())
    }

    /// Appends a shortest path, from after `from` up to `to`. Returns false if there is none.
    pub(crate) fn push_leg(
        &mut self,
        from: Square,
        to: Square,
        route: &mut Vec<Square>,
        limits: &Limits,
    ) -> Result<bool> {
        let moves = match &mut self.1 {
            Tool::Formula(formula) => formula.distance(from, to),
            Tool::Wave(wave) => wave.spread(to, limits, |wave, _| wave.phase(from).is_some())?,
            Tool::Slides(slides) => {
                slides.nearest(to, &[from], limits)?.map(|_| slides.distance(from))
            }
        };
        let Some(moves) = moves else { return Ok(false) };
        check_length(route.len() as u64 - 1 + u64::from(moves))?;
        Ok(self.descend(from, to, moves, route).is_some())
    }

    /// Appends the `moves` of a shortest path. A wave must have spread from `to` as far as `from`.
    fn descend(&self, from: Square, to: Square, moves: u32, route: &mut Vec<Square>) -> Option<()> {
        let Self(Metric { board, piece, steps, .. }, tool) = self;
        let mut at = from;
        let mut last_step = 0;
        for left in (0..moves).rev() {
            let is_nearer = |&next: &Square| match tool {
                Tool::Formula(formula) => formula.distance(next, to) == Some(left),
                Tool::Wave(wave) => wave.phase(next) == Some(left % 3),
                Tool::Slides(slides) => slides.distance(next) == left,
            };
            at = if let Tool::Slides(slides) = tool {
                slides.step_back(at).filter(is_nearer)
            } else if piece.slides() && matches!(tool, Tool::Formula(_)) {
                Formula::turning_points(board, at, to)
                    .filter(|&s| piece.covers(at.gap(s)))
                    .find(is_nearer)
            } else {
                // The step that served last time nearly always serves again.
                (last_step..steps.len()).chain(0..last_step).find_map(|step| {
                    last_step = step;
                    board.ray(*piece, at, steps[step]).find(is_nearer)
                })
            }?;
            route.push(at);
        }
        Some(())
    }

    /// The route round the tree of shortest paths from the first target to the others, which is
    /// poor but takes only one search. `last` is the one to end on, if any. `None` if it would be
    /// long.
    pub(crate) fn round_trip(
        &mut self,
        targets: &Targets,
        last: Option<usize>,
        limits: &Limits,
    ) -> Result<Option<Vec<Square>>> {
        let start = targets.squares[0];
        let mut row = vec![0; targets.squares.len()];
        self.measure(start, targets, usize::MAX, &mut row, limits)?;
        if row.iter().map(|&moves| u64::from(moves)).sum::<u64>() > MAX_ROUND_TRIP {
            return Ok(None);
        }
        let mut paths: Vec<Vec<Square>> =
            targets.squares.iter().map(|&target| vec![target]).collect();
        for (path, moves) in paths.iter_mut().zip(row) {
            if self.0.piece.slides() {
                limits.check()?;
            }
            self.descend(path[0], start, moves, path);
            path.reverse();
        }
        let last = last.map(|stop| paths[stop].clone());
        paths.arrange();
        paths.extend(last);
        // From one path's end, go back to where the next one branches off, and then out along that.
        let mut route = vec![start];
        for pair in paths.windows(2) {
            let shared = pair[0].iter().zip(&pair[1]).take_while(|(a, b)| a == b).count();
            route.extend(pair[0][shared - 1..].iter().rev().skip(1).chain(&pair[1][shared..]));
        }
        Ok(Some(route))
    }

    /// The targets in the order of always going on to a nearest one, by searches that each cover
    /// little. Empty if there is a formula. The targets must all be in reach.
    pub(crate) fn nearest_first(
        &mut self,
        from: Square,
        targets: &[Square],
        limits: &Limits,
    ) -> Result<Vec<Square>> {
        match &mut self.1 {
            Tool::Formula(_) => Ok(Vec::new()),
            Tool::Wave(wave) => wave.nearest_first(&self.0.board, from, targets, limits),
            Tool::Slides(slides) => slides.nearest_first(from, targets, limits),
        }
    }
}

/// An error if a route of so many moves is more than we give.
pub(crate) fn check_length(moves: u64) -> Result<()> {
    if moves <= MAX_MOVES {
        return Ok(());
    }
    Err(DistanceError::LongRoute { most: MAX_MOVES }.into())
}
