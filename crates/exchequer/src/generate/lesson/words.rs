//! What a child reads of a lesson.

use super::Lesson;
use crate::message::messages;

messages! {
    pub(super) enum LessonTitle {
        Rook => "The rook",
        Bishop => "The bishop",
        Queen => "The queen",
        King => "The king",
        Knight => "The knight",
        Pawn => "The pawn",
        Capture => "Capturing",
        SafeCapture => "Safe captures",
        Protect => "Protecting",
        Check => "Check",
        Escape => "Out of check",
        MateIn1 => "Mate in one",
        Fork => "The fork",
        MateIn2 => "Mate in two",
        Planning => "Planning ahead",
    }
}

messages! {
    #[derive(Copy)]
    pub(super) enum LessonRule {
        Rook => "The rook moves in straight lines: take every star.",
        RookWalls => "The rook can't jump: go round the walls and take every star.",
        Bishop => "The bishop moves diagonally: take every star.",
        BishopWalls => "The bishop can't jump: go round the walls and take every star.",
        Queen => "The queen moves straight or diagonally: take every star.",
        QueenWalls => "The queen can't jump: go round the walls and take every star.",
        King => "The king goes one step at a time: take every star.",
        KingGuards => "The king never steps where Black attacks: take every star.",
        Knight => "The knight jumps in an L: take every star.",
        Pawn => "A pawn steps straight ahead but takes diagonally: take every star.",
        PawnDoubleStep => "A pawn's first move may be two steps: take every star.",
        PawnPromotes => "On the last rank a pawn can become a queen: take every star.",
        CaptureOne => "Find the one black piece that you can capture.",
        CaptureAll => "Black stands still: capture a piece with every move, until none is left.",
        SafeCaptureOne => "Capture the black piece that is not protected.",
        SafeCaptureAll => "Capture every black piece, but never stop where Black attacks.",
        ProtectFriend => "One of your pieces is attacked: take the star from which you protect it.",
        ProtectOnTheWay => "Take every star, and keep each attacked piece protected.",
        Check => "Attack the black king: that is check.",
        CheckSafely => "Give check so that Black can capture nothing.",
        CheckLater => "Black stands still: creep up on safe squares, then give check.",
        EscapeByFlight => "Your king is in check: move it to a safe square.",
        EscapeByCapture => "Your king is in check: capture the attacker.",
        EscapeByBlock => "Your king is in check: put a piece in the way.",
        Escape => "Your king is in check: find the only way out.",
        MateIn1 => "Give a check with no way out: that is checkmate.",
        Fork => "Attack the king and the ringed piece at once, then capture that piece.",
        MateIn2 => "Give check, let your opponent answer, then give checkmate.",
        MateBySacrifice => "Give a piece away with check, then give checkmate.",
        MateQuietly => "Begin without a check, let your opponent answer, then give checkmate.",
        PlanStep => "Think first: find the one way to the star in two moves.",
        PlanOrder => "Choose your first star well, and take one with every move.",
        PlanFar => "Take every star, but beware: the nearest one can be a trap.",
    }
}

pub(super) fn title(lesson: Lesson) -> LessonTitle {
    match lesson {
        Lesson::Rook => LessonTitle::Rook,
        Lesson::Bishop => LessonTitle::Bishop,
        Lesson::Queen => LessonTitle::Queen,
        Lesson::King => LessonTitle::King,
        Lesson::Knight => LessonTitle::Knight,
        Lesson::Pawn => LessonTitle::Pawn,
        Lesson::Capture => LessonTitle::Capture,
        Lesson::SafeCapture => LessonTitle::SafeCapture,
        Lesson::Protect => LessonTitle::Protect,
        Lesson::Check => LessonTitle::Check,
        Lesson::Escape => LessonTitle::Escape,
        Lesson::MateIn1 => LessonTitle::MateIn1,
        Lesson::Fork => LessonTitle::Fork,
        Lesson::MateIn2 => LessonTitle::MateIn2,
        Lesson::Planning => LessonTitle::Planning,
    }
}
