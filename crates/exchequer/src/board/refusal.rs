//! The rules that a move can break.

use super::army::Man;
use super::exercise::Colour;
use super::moves::Written;
use super::noun::Noun;
use crate::message::messages;
use crate::{Board, Piece, Square};

messages! {
    /// What stands on a square.
    pub(crate) enum Occupant as Noun {
        Man { man: Man, square: Square } => "the {man} on {square}",
        Treasure { square: Square } => "the treasure on {square}",
        Hole { square: Square } => "the blocked square {square}",
    }
}

messages! {
    /// Why a move is not made.
    pub(crate) enum Refusal {
        Elsewhere { piece: Piece, at: Square } => "the {piece} is on {at}",
        OffBoard { square: Square, board: Board } => "{square} is off the {board} board",
        NotItsMove { piece: Piece } => "a {piece} doesn't move that way",
        Blocked { square: Square } => "{square} is blocked",
        InTheWay { occupant: Occupant } => "{occupant} is in the way",
        StartIsSet => "the start is already set",

        OffChessboard { square: Square } => "{square} is off the board",
        NotHisMove { man: Man } => "a {man} doesn't move that way",
        PawnDiagonal => "a pawn moves diagonally only to capture",
        TakesKing => "the king can't be captured",
        MustPromote { example: Written } => "the pawn must be promoted, as in {example}",
        CannotPromote => "only a pawn on the last rank is promoted",
        Ambiguous { first: Occupant, second: Occupant } => "it could mean {first} or {second}",
        NoManThere { side: Colour, kind: Noun, square: Square }
            => "{side} has no {kind} on {square}",
        NoSuchMan { side: Colour, kind: Noun } => "{side} has no such {kind}",
        NoneCanGo { side: Colour, kind: Noun, square: Square }
            => "{side} has no {kind} that can move to {square}",
        NoRightToCastle { side: Colour } => "{side} has no right to castle on that side",
        CastlesInCheck { by: Occupant } => "the king can't castle out of check from {by}",
        CastlesPastAttack { square: Square, by: Occupant }
            => "the king can't castle across {square}, which {by} attacks",
        AfterCheck { side: Colour } => "{side} is in check, and only the last move may give check",
        AfterStalemate { side: Colour } => "{side} is already stalemated",
        AfterGoal => "the goal is already reached",
        NoLegalMove { side: Colour } => "the game is over, since {side} has no legal move",
        KingAttacked { side: Colour, by: Occupant } => "{side}'s king would be in check from {by}",
        NotStalemate => "it gives check, and a stalemate has none",
        EarlyCheck => "it gives check, which only the last move may do",
        NotMate { defender: Occupant, square: Square }
            => "it gives check but not mate: {defender} can go to {square}",
        NotMateEnPassant { defender: Occupant, victim: Occupant }
            => "it gives check but not mate: {defender} can capture {victim} en passant",
        Unsafe { attacker: Occupant, victim: Occupant } => "{attacker} could capture {victim}",
        Unprotected { attacker: Occupant, victim: Occupant }
            => "{attacker} could capture {victim}, which is not protected",
        UnsafeEnPassant { attacker: Occupant, victim: Occupant }
            => "{attacker} could capture {victim} en passant",
        UnprotectedEnPassant { side: Colour, attacker: Occupant, victim: Occupant, square: Square }
            => "{attacker} could capture {victim} en passant, and {side} could not take back on \
                {square}",
    }
}
