//! The judgement on a route, in sentences.

use crate::message::messages;
use crate::{Answer, Catalogue, English, Message, Move, Slip, Verdict};

messages! {
    enum Judgement {
        Wrong { fault: Message } => "Not a solution: {fault}.",
        Shortest { best: u64 } => "The shortest route takes {best#move}.",
        NoSolution { reason: Message } => "There is none: {reason}.",
        KeepsPar { par: u64 } => "Correct: every move keeps the par of {par#move}.",
        Correct { moves: u64 } => "Correct: {moves#move}, and no route is shorter.",
        Long { moves: u64, best: u64 }
            => "Legal and complete in {moves#move}, but the shortest takes {best}.",
        Unproven { moves: u64, least: u64, most: u64 }
            => "Legal and complete in {moves#move}. The optimum is not proven: it is between \
                {least} and {most}.",
        OutOfTime { moves: u64 }
            => "Legal and complete in {moves#move}. The time ran out before the optimum was found.",
        Slip { number: u64, played: Move, better: Move }
            => "Move {number}, {played}, gave away the optimum: {better} keeps it.",
        Needless { number: u64, played: Move }
            => "Move {number}, {played}, gave away the optimum: the puzzle was already solved.",
    }
}

/// A verdict in a few sentences.
pub fn verdict_text(verdict: &Verdict) -> String {
    verdict_text_in(verdict, &English)
}

/// The same in a catalogue's language.
pub fn verdict_text_in(verdict: &Verdict, catalogue: &dyn Catalogue) -> String {
    let sentences = match &verdict.fault {
        Some(fault) => [Some(Judgement::Wrong { fault: fault.message() }), instead(&verdict.best)],
        None => [Some(of_solution(verdict)), None],
    };
    let sentences = sentences.into_iter().flatten().chain(verdict.slip.map(of_slip));
    sentences.map(|sentence| Message::from(sentence).translated(catalogue) + "\n").collect()
}

/// What is known of the problem that a route failed to solve.
fn instead(best: &Answer) -> Option<Judgement> {
    match best {
        Answer::Optimal(best) => Some(Judgement::Shortest { best: best.moves() }),
        Answer::Unreachable(why) => Some(Judgement::NoSolution { reason: why.reason().clone() }),
        _ => None,
    }
}

fn of_solution(verdict: &Verdict) -> Judgement {
    let moves = verdict.moves;
    match &verdict.best {
        Answer::Optimal(best) if best.forced.is_some() && verdict.slip.is_none() => {
            Judgement::KeepsPar { par: best.moves() }
        }
        best if best.lower_bound() == Some(moves) => Judgement::Correct { moves },
        Answer::Optimal(best) => Judgement::Long { moves, best: best.moves() },
        Answer::Feasible { route, lower_bound } => {
            Judgement::Unproven { moves, least: *lower_bound, most: route.moves().min(moves) }
        }
        _ => Judgement::OutOfTime { moves },
    }
}

fn of_slip(Slip { number, played, better }: Slip) -> Judgement {
    match better {
        Some(better) => Judgement::Slip { number, played, better },
        None => Judgement::Needless { number, played },
    }
}
