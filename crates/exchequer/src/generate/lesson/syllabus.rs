//! The five levels of each lesson. The table in `docs/lessons.md` says the same in words.

use std::ops::RangeInclusive;

use super::Lesson;
use super::setter::Setting;
use super::tactics::{self, Tactic};
use super::words::LessonRule as Rule;
use crate::board::army::Man;
use crate::board::legal::Ply;
use crate::board::scene::Scene;
use crate::generate::Grade;
use crate::generate::theme::Theme::{self, *};
use crate::{Exercise, Goal, Safety};

#[derive(Clone, Copy)]
pub(super) struct Level {
    pub(super) rule: Rule,
    pub(super) plan: Plan,
}

/// The kinds of puzzle at a level, which take turns.
#[derive(Clone, Copy)]
pub(super) enum Plan {
    Series(&'static [Setting]),
    Forced(&'static [Tactic]),
}

pub(super) fn levels(lesson: Lesson) -> &'static [Level; 5] {
    match lesson {
        Lesson::Rook => &ROOK,
        Lesson::Bishop => &BISHOP,
        Lesson::Queen => &QUEEN,
        Lesson::King => &KING,
        Lesson::Knight => &KNIGHT,
        Lesson::Pawn => &PAWN,
        Lesson::Capture => &CAPTURE,
        Lesson::SafeCapture => &SAFE_CAPTURE,
        Lesson::Protect => &PROTECT,
        Lesson::Check => &CHECK,
        Lesson::Escape => &ESCAPE,
        Lesson::MateIn1 => &MATE_IN_1,
        Lesson::Fork => &FORK,
        Lesson::MateIn2 => &MATE_IN_2,
        Lesson::Planning => &PLANNING,
    }
}

const ROOK: [Level; 5] = [
    series(Rule::Rook, &[stars("R", 1, 1), stars("R", 2, 2)]),
    series(Rule::Rook, &[stars("R", 3, 3)]),
    series(Rule::RookWalls, &[stars("R", 2, 3).walls(3).needs(&[Obstacles])]),
    series(Rule::RookWalls, &[stars("R", 2, 4).walls(6).needs(&[Detour])]),
    series(Rule::RookWalls, &[stars("R", 3, 5).walls(8).needs(&[Detour])]),
];

const BISHOP: [Level; 5] = [
    series(Rule::Bishop, &[stars("B", 1, 1), stars("B", 2, 2)]),
    series(Rule::Bishop, &[stars("B", 3, 3)]),
    series(Rule::Bishop, &[stars("B", 2, 3)]),
    series(Rule::BishopWalls, &[stars("B", 2, 4).walls(3).needs(&[Detour])]),
    series(Rule::BishopWalls, &[stars("B", 3, 5).walls(4).needs(&[Detour])]),
];

const QUEEN: [Level; 5] = [
    series(Rule::Queen, &[stars("Q", 1, 1), stars("Q", 2, 2).needs(&[BothWays])]),
    series(Rule::Queen, &[stars("Q", 3, 3).needs(&[BothWays])]),
    series(Rule::Queen, &[stars("Q", 4, 4).needs(&[BothWays])]),
    series(Rule::QueenWalls, &[stars("Q", 3, 4).walls(8).needs(&[Obstacles, BothWays])]),
    series(Rule::Queen, &[stars("Q", 5, 5).needs(&[Choice, BothWays])]),
];

const KING: [Level; 5] = [
    series(Rule::King, &[collect("K", 1, 1), collect("K", 2, 2)]),
    series(Rule::King, &[collect("K", 2, 3)]),
    series(Rule::KingGuards, &[collect("K", 1, 3).guards(1).needs(&[Sneaking, Obstacles])]),
    series(Rule::KingGuards, &[collect("K", 2, 4).guards(2).needs(&[Sneaking, Obstacles])]),
    series(Rule::KingGuards, &[collect("K", 2, 5).guards(3).needs(&[Sneaking, Obstacles])]),
];

const KNIGHT: [Level; 5] = [
    series(Rule::Knight, &[stars("N", 1, 1), stars("N", 2, 2)]),
    series(Rule::Knight, &[stars("N", 3, 3)]),
    series(Rule::Knight, &[stars("N", 2, 3)]),
    series(Rule::Knight, &[stars("N", 3, 4)]),
    series(Rule::Knight, &[stars("N", 3, 5)]),
];

const STEPS: &[Theme] = &[NoPromotion, NoDoubleStep];
const PAWN: [Level; 5] = [
    series(Rule::Pawn, &[collect("P", 1, 1).needs(STEPS), collect("P", 1, 2).needs(STEPS)]),
    series(Rule::Pawn, &[collect("P", 2, 3).needs(STEPS)]),
    series(
        Rule::PawnDoubleStep,
        &[
            collect("P", 2, 3).needs(&[NoPromotion, DoubleStep]),
            collect("P", 2, 4).needs(&[NoPromotion, DoubleStep]),
            collect("P", 3, 4).needs(&[NoPromotion, DoubleStep]),
        ],
    ),
    series(
        Rule::Pawn,
        &[collect("P", 3, 4).needs(&[NoPromotion]), collect("P", 3, 5).needs(&[NoPromotion])],
    ),
    series(Rule::PawnPromotes, &[collect("P", 3, 5).needs(&[Queening])]),
];

const FREE: &[Theme] = &[Calm, Unpunished];
const CAPTURE: [Level; 5] = [
    series(Rule::CaptureOne, &[capture_one("R B N Q", 1).guards(2).needs(FREE)]),
    series(Rule::CaptureOne, &[capture_one("RB RN BN QN RP BP", 1).guards(4).needs(FREE)]),
    series(Rule::CaptureAll, &[capture_all("R B N Q", 2, 2)]),
    series(Rule::CaptureAll, &[capture_all("R B N Q", 3, 3)]),
    series(Rule::CaptureAll, &[capture_all("R B N Q", 4, 4).needs(&[Choice])]),
];

const BAITED: &[Theme] = &[Calm, Choice, Bait, Danger];
const SAFE_CAPTURE: [Level; 5] = [
    series(Rule::SafeCaptureOne, &[capture_one("R B N Q", 2).guards(1).strict().needs(BAITED)]),
    series(Rule::SafeCaptureOne, &[capture_one("RB RN BN QN", 3).guards(2).strict().needs(BAITED)]),
    series(Rule::SafeCaptureAll, &[capture_all("Q", 2, 2).strict().needs(&[Calm, Danger])]),
    series(Rule::SafeCaptureAll, &[capture_all("R B N Q", 3, 3).strict().needs(&[Calm, Danger])]),
    series(Rule::SafeCaptureAll, &[capture_all("R B N Q", 3, 4).strict().needs(&[Calm, Danger])]),
];

const RESCUED: &[Theme] = &[Rescue, Choice, FairTrades, Sneaking, Protection, Danger];
const ESCORTED: &[Theme] = &[Calm, FairTrades, Sneaking, NoPromotion, Protection];
const PROTECT: [Level; 5] = [
    series(
        Rule::ProtectFriend,
        &[protect("RP BP NP RN RB", 2, 1, 1).goal(Goal::Capture).needs(RESCUED)],
    ),
    series(
        Rule::ProtectFriend,
        &[protect("RBP RNP BNP QNP", 4, 2, 1).goal(Goal::Capture).needs(RESCUED)],
    ),
    series(Rule::ProtectOnTheWay, &[protect("NP BP RP NB BN", 2, 1, 2).needs(ESCORTED)]),
    series(Rule::ProtectOnTheWay, &[protect("NP BP RP NB BN", 2, 2, 3).needs(ESCORTED)]),
    series(Rule::ProtectOnTheWay, &[protect("NP BP NB BN", 3, 2, 4).needs(ESCORTED)]),
];

const WARY: &[Theme] = &[Calm, Sneaking, PlainCheck, Danger];
const CHECK: [Level; 5] = [
    series(Rule::Check, &[check("R B N", 1, 1).needs(&[Calm, Sneaking, PlainCheck])]),
    series(Rule::CheckSafely, &[check("R B N", 2, 1).strict().needs(WARY)]),
    series(Rule::CheckSafely, &[check("Q RB RN BN", 4, 1).strict().needs(WARY)]),
    series(Rule::CheckLater, &[check("R B N", 3, 2).strict().needs(WARY)]),
    series(Rule::CheckLater, &[check("B N", 4, 3).strict().needs(WARY)]),
];

const ESCAPE: [Level; 5] = [
    series(Rule::EscapeByFlight, &[escape("R Q B N", 0).needs(&[Flight])]),
    series(Rule::EscapeByCapture, &[escape("R Q RB QN", 1).needs(&[CheckerFalls])]),
    series(Rule::EscapeByBlock, &[escape("R Q RB RR", 2).needs(&[Block])]),
    series(
        Rule::Escape,
        &[
            escape("QB RRN QRB", 3).needs(&[Block]),
            escape("QN RBN QRN", 3).needs(&[CheckerFalls]),
            escape("QN RBN QRB", 3).needs(&[Flight]),
        ],
    ),
    series(Rule::Escape, &[escape("QRB QRN RRB RBN", 4).needs(&[FalseParry])]),
];

const MATE_IN_1: [Level; 5] = [
    forced(Rule::MateIn1, &[mate(1, "R Q", 0..=3, tactics::against_pawns)]),
    forced(Rule::MateIn1, &[mate(1, "RR QR", 0..=3, tactics::by_heavy_piece)]),
    forced(Rule::MateIn1, &[mate(1, "QB QN RB RN", 1..=4, tactics::by_heavy_piece)]),
    forced(Rule::MateIn1, &[mate(1, "RB RN BN BB QN", 1..=5, tactics::by_light_man)]),
    forced(Rule::MateIn1, &[mate(1, "QRB QRN QBN", 4..=7, tactics::among_checks).crowded()]),
];

const FORK: [Level; 5] = [
    forced(Rule::Fork, &[fork("NP", Man::Queen, 1..=1), fork("NP", Man::Rook, 1..=1)]),
    forced(
        Rule::Fork,
        &[
            fork("R", Man::Knight, 1..=1),
            fork("BP", Man::Rook, 1..=1),
            fork("R", Man::Bishop, 1..=1),
        ],
    ),
    forced(
        Rule::Fork,
        &[
            fork("RNPP BNPP", Man::Queen, 3..=6).crowded(),
            fork("RBPP RNPP BNPP", Man::Rook, 3..=6).crowded(),
        ],
    ),
    forced(
        Rule::Fork,
        &[
            fork("Q", Man::Rook, 2..=5).crowded().medium(),
            fork("Q", Man::Bishop, 2..=5).crowded().medium(),
            fork("Q", Man::Knight, 2..=5).crowded().medium(),
        ],
    ),
    forced(
        Rule::Fork,
        &[hidden_fork("RBNPP QNPP", Man::Queen), hidden_fork("QBPP QNPP", Man::Rook)],
    ),
];

const MATE_IN_2: [Level; 5] = [
    forced(Rule::MateIn2, &[mate(2, "RR QR", 0..=3, tactics::one_defence)]),
    forced(Rule::MateIn2, &[mate(2, "QB QN RB RN", 1..=4, tactics::one_defence)]),
    forced(Rule::MateBySacrifice, &[mate(2, "QR RR QRB QRN", 2..=6, tactics::sacrifice).crowded()]),
    forced(
        Rule::MateIn2,
        &[mate(2, "QR QB QN", 1..=6, tactics::several_defences).crowded().medium()],
    ),
    forced(
        Rule::MateQuietly,
        &[Tactic {
            is_all_checks: false,
            grade: None,
            ..mate(2, "R RR RB RN QB QN", 0..=3, tactics::quiet)
        }],
    ),
];

const PLANNING: [Level; 5] = [
    series(Rule::PlanStep, &[stars("N B", 1, 2), stars("R", 1, 2).walls(3).needs(&[Obstacles])]),
    series(Rule::PlanOrder, &[stars("K Q", 3, 3).needs(&[Choice])]),
    series(Rule::PlanOrder, &[stars("R B N", 4, 4).needs(&[Choice])]),
    series(
        Rule::PlanOrder,
        &[stars("R Q", 5, 5).needs(&[Choice]), stars("N", 6, 6).needs(&[Choice])],
    ),
    series(Rule::PlanFar, &[stars("N", 5, 7).needs(&[Tricky])]),
];

const fn series(rule: Rule, settings: &'static [Setting]) -> Level {
    Level { rule, plan: Plan::Series(settings) }
}

const fn forced(rule: Rule, tactics: &'static [Tactic]) -> Level {
    Level { rule, plan: Plan::Forced(tactics) }
}

/// A treasure puzzle.
const fn stars(teams: &'static str, stars: usize, par: u64) -> Setting {
    Setting {
        teams,
        par,
        goal: None,
        safety: Safety::None,
        stars,
        victims: 0,
        guards: 0,
        bag: "PPPPNNBBRR",
        walls: 0,
        themes: &[],
    }
}

/// The same by the rules of chess.
const fn collect(teams: &'static str, number: usize, par: u64) -> Setting {
    stars(teams, number, par).goal(Goal::Collect)
}

const fn capture_one(teams: &'static str, victims: usize) -> Setting {
    capture_all(teams, victims, 1).goal(Goal::Capture)
}

const fn capture_all(teams: &'static str, victims: usize, par: u64) -> Setting {
    Setting { victims, ..collect(teams, 0, par) }
}

const fn protect(teams: &'static str, stars: usize, guards: usize, par: u64) -> Setting {
    Setting { safety: Safety::Protected, bag: "NBRRQ", guards, ..collect(teams, stars, par) }
}

const fn check(teams: &'static str, guards: usize, par: u64) -> Setting {
    stars(teams, 0, par).goal(Goal::Check).guards(guards)
}

const fn escape(attackers: &'static str, defenders: usize) -> Setting {
    stars(attackers, 0, 1).goal(Goal::Escape).guards(defenders)
}

impl Setting {
    const fn goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    const fn strict(self) -> Self {
        Self { safety: Safety::Strict, ..self }
    }

    const fn guards(self, guards: usize) -> Self {
        Self { guards, ..self }
    }

    const fn walls(self, walls: usize) -> Self {
        Self { walls, ..self }
    }

    const fn needs(self, themes: &'static [Theme]) -> Self {
        Self { themes, ..self }
    }
}

const fn mate(
    moves: u64,
    teams: &'static str,
    guards: RangeInclusive<usize>,
    theme: fn(&Exercise, Ply) -> bool,
) -> Tactic {
    let is_all_checks = moves > 1;
    let grade = Some(Grade::Easy);
    Tactic { teams, moves, quarry: None, guards, is_all_checks, grade, onlookers: |_| 0, theme }
}

/// All of White's men stay, since a lone knight or bishop could not go on to win.
const fn fork(teams: &'static str, quarry: Man, guards: RangeInclusive<usize>) -> Tactic {
    let onlookers = |scene: &Scene| scene.white.all();
    Tactic { quarry: Some(quarry), onlookers, ..mate(2, teams, guards, tactics::fork) }
}

const fn hidden_fork(teams: &'static str, quarry: Man) -> Tactic {
    Tactic { theme: tactics::hidden_fork, ..fork(teams, quarry, 4..=7).crowded().medium() }
}

impl Tactic {
    const fn medium(self) -> Self {
        Self { grade: Some(Grade::Medium), ..self }
    }

    /// Idle men stay, as they do in a game.
    const fn crowded(self) -> Self {
        Self { onlookers: Scene::occupied, ..self }
    }
}
