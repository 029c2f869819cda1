//! What pieces are called in a sentence.

use super::army::Man;
use super::piece::Kind;
use crate::Piece;
use crate::message::{Argument, messages};

messages! {
    #[derive(Copy)]
    pub(crate) enum Noun as Noun {
        King => "king",
        Queen => "queen",
        Rook => "rook",
        Bishop => "bishop",
        Knight => "knight",
        Pawn => "pawn",
        Camel => "camel",
        Zebra => "zebra",
        Giraffe => "giraffe",
        Wazir => "wazir",
        Ferz => "ferz",
        Leaper { short: u32, long: u32 } => "{short},{long} leaper",
        Piece => "piece",
    }
}

impl From<Piece> for Noun {
    fn from(piece: Piece) -> Self {
        match piece.0 {
            Kind::King => Self::King,
            Kind::Queen => Self::Queen,
            Kind::Rook => Self::Rook,
            Kind::Bishop => Self::Bishop,
            Kind::Leaper(1, 2) => Self::Knight,
            Kind::Leaper(1, 3) => Self::Camel,
            Kind::Leaper(2, 3) => Self::Zebra,
            Kind::Leaper(1, 4) => Self::Giraffe,
            Kind::Leaper(0, 1) => Self::Wazir,
            Kind::Leaper(1, 1) => Self::Ferz,
            Kind::Leaper(short, long) => Self::Leaper { short, long },
        }
    }
}

impl From<Man> for Noun {
    fn from(man: Man) -> Self {
        man.piece().map_or(Self::Pawn, Self::from)
    }
}

impl From<Piece> for Argument {
    fn from(piece: Piece) -> Self {
        Noun::from(piece).into()
    }
}

impl From<Man> for Argument {
    fn from(man: Man) -> Self {
        Noun::from(man).into()
    }
}
