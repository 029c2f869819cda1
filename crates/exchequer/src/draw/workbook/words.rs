//! What a workbook says.

use crate::board::army::Man;
use crate::generate::Lesson;
use crate::message::messages;
use crate::{Message, Square};

messages! {
    pub(super) enum BookWords {
        Title => "My chess workbook",
        Size { lessons: usize, puzzles: usize } => "{lessons#lesson}, {puzzles#puzzle}",
        Class => "Class",
        Seed { seed: String } => "Made with exchequer, from seed {seed}",
        Contents => "Contents",
        Puzzles => "Puzzles",
        Page => "Page",
        KeyPage => "Answers",
        Heading { number: usize, title: Message } => "Lesson {number}: {title}",
        Guide => "How to use this book",
        BoardHeading => "Reading a board",
        Squares => "Every square has a name. Find its letter under the board and its number at the side: that makes a name like e4. You play White, unless the puzzle says that Black is to move. The other side stands still, unless you are asked for its answer.",
        Star => "A star. Land on its square to take it.",
        Wall => "A wall. No piece may stop on it or slide through it.",
        Ring => "A ringed piece is the one that you must capture.",
        Turn => "A disc above a board shows who moves first: White or Black.",
        MovesHeading => "Writing a move",
        WriteLetters => "Write the piece's letter, and then the square where it lands. A pawn needs no letter. This is how each one moves to e4:",
        WriteFigures => "Draw the piece or write its first letter, and then the square where it lands. A pawn needs only the square. This is how each one moves to e4:",
        Man { man: Man } => "{man}",
        Signs { capture: String, pawn: String, check: String, mate: String, promotion: String }
            => "Put an x in a move that takes a piece or a star: {capture}. A pawn that takes begins with the letter of its own square: {pawn}. A + means check ({check}), and a # means checkmate ({mate}). When a pawn becomes a queen, write {promotion}.",
        ParHeading => "What is par?",
        Par => "The par is the fewest moves that solve a puzzle. Nobody can do it in fewer! Each puzzle has one line for every move. If you run out of lines, look for a shorter way.",
        Example => "Example",
        Goes { man: Man, from: Square, to: Square } => "The {man} goes from {from} to {to}.",
        TakesStar { man: Man, from: Square, to: Square }
            => "The {man} goes from {from} to {to} and takes a star.",
        Captures { man: Man, from: Square, to: Square }
            => "The {man} from {from} captures the piece on {to}.",
        Promotes { man: Man } => "It becomes a {man}.",
        IsCheck => "Check!",
        IsMate => "Checkmate!",
    }
}

messages! {
    /// What opens a lesson.
    pub(super) enum Teaching {
        Rook => "The rook moves up, down, left or right, as far as you like. It can't turn during a move, and it can't jump.",
        Bishop => "The bishop moves diagonally, as far as you like. It can't jump, and it always stays on squares of one colour.",
        Queen => "The queen moves like a rook or like a bishop: straight or diagonally, as far as you like. It can't jump.",
        King => "The king moves one square in any direction. It may never step onto a square that the other side attacks.",
        Knight => "The knight jumps in an L: two squares one way, and then one to the side. It is the only piece that can jump over others.",
        Pawn => "A pawn steps one square forward, or two on its first move. It takes one square diagonally forward. On the last rank it becomes a queen, a rook, a bishop or a knight.",
        Capture => "To capture, move your piece onto the square of a black piece, and take that piece off the board. You can't capture your own pieces.",
        SafeCapture => "A piece is protected if its own side could capture back on its square. Before you capture, ask: can Black take my piece there?",
        Protect => "Your piece is protected if another of your pieces could capture back on its square. Let your pieces look after each other.",
        Check => "A king that is attacked is in check. The king is never captured: it must get out of check at once.",
        Escape => "There are three ways out of check: move the king to a safe square, capture the attacker, or put a piece in between.",
        MateIn1 => "Checkmate is a check with no way out: the king can't flee, nothing can capture the attacker, and nothing can step in between. Checkmate wins the game.",
        Fork => "A fork is one piece attacking two at once. Your opponent can save only one of them, and you capture the other.",
        MateIn2 => "Now your opponent fights back. Find a first move after which you can give checkmate, whatever the answer is.",
        Planning => "The first move that you see is not always the best. Follow the whole way with your finger before you write anything down.",
    }
}

pub(super) fn teaching(lesson: Lesson) -> Teaching {
    match lesson {
        Lesson::Rook => Teaching::Rook,
        Lesson::Bishop => Teaching::Bishop,
        Lesson::Queen => Teaching::Queen,
        Lesson::King => Teaching::King,
        Lesson::Knight => Teaching::Knight,
        Lesson::Pawn => Teaching::Pawn,
        Lesson::Capture => Teaching::Capture,
        Lesson::SafeCapture => Teaching::SafeCapture,
        Lesson::Protect => Teaching::Protect,
        Lesson::Check => Teaching::Check,
        Lesson::Escape => Teaching::Escape,
        Lesson::MateIn1 => Teaching::MateIn1,
        Lesson::Fork => Teaching::Fork,
        Lesson::MateIn2 => Teaching::MateIn2,
        Lesson::Planning => Teaching::Planning,
    }
}
