//! Things on a board: placed at random, changed a little, and told from their mirror images.

use rustc_hash::FxHashSet;

use super::recipe::{Recipe, Role};
use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::board::army::{Man, bit_of, square_of, squares_of};
use crate::board::scene::{Scene, Side};
use crate::solver::certify::chart::floor;
use crate::{Board, End, Exercise, Position, Problem, Puzzle, Square};

/// The men that a guard may be. Pawns are the commonest, as in chess.
const GUARDS: [Man; 8] =
    [Man::Pawn, Man::Pawn, Man::Pawn, Man::Pawn, Man::Knight, Man::Bishop, Man::Rook, Man::Queen];

/// A bishop or a camel reaches half of the squares, and some leapers far fewer.
const FIRST_DRAWS: usize = 32;

impl Role {
    /// The role, with a guard's man drawn anew.
    fn recast(self, rng: &mut Rng) -> Self {
        match self {
            Self::Black(man) if man != Man::King => Self::Black(GUARDS[rng.below(GUARDS.len())]),
            _ => self,
        }
    }
}

/// Each thing on a square of its own, in the order of the recipe's roles.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Layout(Vec<(Role, Square)>);

impl Layout {
    /// The things of a scene, and some holes, in no recipe's order.
    pub(super) fn of(scene: &Scene, holes: u64) -> Self {
        let white = scene.white.men().map(|(at, man)| (Role::White(man), square_of(at)));
        let black = scene.black.men().map(|(at, man)| (Role::Black(man), square_of(at)));
        let stars = squares_of(scene.stars).map(|square| (Role::Treasure, square));
        let holes = squares_of(holes).map(|square| (Role::Hole, square));
        Self(white.chain(black).chain(stars).chain(holes).collect())
    }

    /// Where the length is set, the treasures often lie along a walk of that length.
    pub(super) fn random(recipe: &Recipe, rng: &mut Rng) -> Self {
        let mut taken = FxHashSet::from_iter(recipe.wish.own_end());
        let start = first_square(recipe, &taken, rng);
        taken.insert(start);
        let moves = recipe.moves.filter(|_| recipe.wish.chain || rng.below(2) == 0);
        let mut walk = moves.map_or(Vec::new(), |moves| walk(recipe, start, moves, rng));
        if recipe.wish.ordered {
            let treasures =
                recipe.roles[1..].iter().filter(|&&role| role == Role::Treasure).count();
            walk = in_turn(walk, treasures, rng);
        } else if let Some((_, earlier)) = walk.split_last_mut() {
            rng.shuffle(earlier);
        }
        let mut things = vec![(recipe.roles[0], start)];
        for &role in &recipe.roles[1..] {
            let on_walk = (role == Role::Treasure).then(|| walk.pop()).flatten();
            let square = on_walk.filter(|&square| taken.insert(square));
            let square = square.unwrap_or_else(|| vacant(&recipe.board, &mut taken, rng));
            things.push((role.recast(rng), square));
        }
        Self(things)
    }

    /// The layout with one thing moved or, most of the time, those that are `stranded`.
    pub(super) fn changed(&self, recipe: &Recipe, stranded: &[Square], rng: &mut Rng) -> Self {
        let board = &recipe.board;
        let mut things = self.0.clone();
        let mut taken: FxHashSet<Square> = things.iter().map(|thing| thing.1).collect();
        taken.extend(recipe.wish.own_end());
        let pinned = usize::from(recipe.wish.start.is_some());
        // Among many holes, the rest would hardly ever get a turn.
        let all = if rng.below(2) == 0 { things.len() - recipe.wish.holes } else { things.len() };
        let mut movers: Vec<_> =
            (pinned..things.len()).filter(|&at| stranded.contains(&things[at].1)).collect();
        if movers.is_empty() || rng.below(4) == 0 {
            movers = vec![pinned + rng.below(all - pinned)];
        }
        for mover in movers {
            taken.remove(&things[mover].1);
            let anchor = things[rng.below(all)].1;
            let near =
                Some(leaps(recipe, anchor)).filter(|near| !near.is_empty() && rng.below(2) == 0);
            let near = near.map(|near| near[rng.below(near.len())]).filter(|&to| taken.insert(to));
            things[mover].1 = near.unwrap_or_else(|| vacant(board, &mut taken, rng));
            if rng.below(2) == 0 {
                things[mover].0 = things[mover].0.recast(rng);
            }
        }
        Self(things)
    }

    /// One and the same layout for all that are mirror images or turns of each other.
    pub(super) fn canonical(&self, board: &Board) -> Self {
        self.least_image(board, |things| things.arrange())
    }

    /// The same with a wish's end, and its treasures in turn if they are ordered.
    pub(super) fn shape(&self, recipe: &Recipe) -> Self {
        let end = recipe.wish.own_end().map(|end| (Role::End, end));
        let whole = Self(self.0.iter().copied().chain(end).collect());
        // The treasures lie together, after any start.
        let is_in_turn = |thing: &(Role, Square)| recipe.wish.ordered && thing.0 != Role::Hole;
        let kept = self.0.iter().take_while(|thing| is_in_turn(thing)).count();
        whole.least_image(&recipe.board, |things| things[kept..].arrange())
    }

    fn least_image(&self, board: &Board, arrange: impl Fn(&mut [(Role, Square)])) -> Self {
        let image = |symmetry: u32| {
            let map = |square: Square| {
                let flip =
                    |bit, at: u32, side: u32| if symmetry & bit == 0 { at } else { side - 1 - at };
                let (file, rank) =
                    (flip(1, square.file(), board.files()), flip(2, square.rank(), board.ranks()));
                if symmetry & 4 == 0 { Square::new(file, rank) } else { Square::new(rank, file) }
            };
            let holes = board.blocked().iter().map(|&hole| (Role::Hole, hole));
            let things = self.0.iter().copied().chain(holes);
            let mut things: Vec<_> = things.map(|(role, square)| (role, map(square))).collect();
            arrange(&mut things);
            Self(things)
        };
        let symmetries = if board.files() == board.ranks() { 8 } else { 4 };
        (1..symmetries).map(image).fold(image(0), Ord::min)
    }

    fn squares(&self, role: Role) -> Vec<Square> {
        self.0.iter().filter(|thing| thing.0 == role).map(|thing| thing.1).collect()
    }

    /// `None` for a position that would look wrong: a king in check, or a pawn on an end rank.
    pub(super) fn problem(&self, recipe: &Recipe) -> Option<Problem> {
        let wish = &recipe.wish;
        let mut treasures = self.squares(Role::Treasure);
        if !wish.ordered {
            treasures.arrange();
        }
        let Some((goal, safety)) = recipe.chess else {
            let board = recipe.board.clone().with_blocked(self.squares(Role::Hole)).ok()?;
            let puzzle = Puzzle::builder(board).piece(recipe.piece).treasures(treasures);
            let puzzle = match self.0[0] {
                (Role::Start, start) => puzzle.start(start),
                _ => puzzle.free_start(),
            };
            let puzzle = puzzle.end(wish.end).ordered(wish.ordered).solid(wish.solid);
            return puzzle.build().ok().map(Problem::Puzzle);
        };
        let mut position = Position::default();
        for &(role, square) in &self.0 {
            match role {
                Role::White(Man::Pawn) | Role::Black(Man::Pawn) if square.rank() % 7 == 0 => {
                    return None;
                }
                Role::White(man) => position.white = position.white.with(bit_of(square), man),
                Role::Black(man) => position.black = position.black.with(bit_of(square), man),
                _ => {}
            }
        }
        let exercise = Exercise::with_treasures(position, treasures).ok()?;
        (exercise.scene.checkers(Side::White) == 0)
            .then(|| Problem::Exercise(exercise.with_goal(goal).with_safety(safety)))
    }
}

/// The start that is wished for, or else a square that is not plainly cut off from the end, if a few
/// draws find one.
fn first_square(recipe: &Recipe, taken: &FxHashSet<Square>, rng: &mut Rng) -> Square {
    let mut draw = || vacant(&recipe.board, &mut taken.clone(), rng);
    let may_reach = |&from: &Square| {
        recipe.wish.own_end().is_none_or(|end| floor(recipe.piece, from, end).is_some())
    };
    let likely = || std::iter::repeat_with(&mut draw).take(FIRST_DRAWS).find(may_reach);
    recipe.wish.start.or_else(likely).unwrap_or_else(draw)
}

/// So many squares of a walk, with its last among them, from that one back.
fn in_turn(walk: Vec<Square>, count: usize, rng: &mut Rng) -> Vec<Square> {
    let mut places: Vec<usize> = (0..walk.len()).rev().collect();
    if let Some((_, earlier)) = places.split_first_mut() {
        rng.shuffle(earlier);
    }
    places.truncate(count);
    places.arrange();
    places.into_iter().rev().map(|place| walk[place]).collect()
}

/// Takes a free square. The recipe has made sure that there is one.
fn vacant(board: &Board, taken: &mut FxHashSet<Square>, rng: &mut Rng) -> Square {
    loop {
        let square = board.random_square(rng);
        if taken.insert(square) {
            return square;
        }
    }
}

/// The squares one move away on the bare board.
fn leaps(recipe: &Recipe, from: Square) -> Vec<Square> {
    let rays = recipe.piece.steps().into_iter();
    let mut squares: Vec<_> =
        rays.flat_map(|step| recipe.board.ray(recipe.piece, from, step)).collect();
    squares.arrange();
    squares
}

/// The squares of a walk that never comes back, without its start or a set end, which it heads for.
fn walk(recipe: &Recipe, start: Square, moves: u64, rng: &mut Rng) -> Vec<Square> {
    let mut walk = Vec::new();
    let mut seen = FxHashSet::from_iter([start]);
    let end = (recipe.wish.end != End::Any).then(|| recipe.wish.own_end().unwrap_or(start));
    seen.extend(end);
    for left in (u64::from(end.is_some())..moves.min(10_000)).rev() {
        let is_in_time = |from| {
            end.is_none_or(|end| floor(recipe.piece, from, end).is_some_and(|least| least <= left))
        };
        let mut onward = leaps(recipe, walk.last().copied().unwrap_or(start));
        onward.retain(|&square| !seen.contains(&square) && is_in_time(square));
        let Some(&to) = onward.get(rng.below(onward.len())) else { break };
        seen.insert(to);
        walk.push(to);
    }
    walk
}
