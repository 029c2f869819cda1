//! Rows of Lichess's puzzle database: `PuzzleId,FEN,Moves,Rating,…`.
//!
//! A row's FEN stands before the opponent's move, which is the first of its moves.

use super::marks::{is_blank, is_invisible, is_space, numbered_lines};
use super::move_words::is_like_a_move;
use super::notation::read_move;
use crate::board::refusal::Refusal;
use crate::board::scene::Side;
use crate::error::errors;
use crate::format::{Draft, Id};
use crate::message::{Quoted, quoted};
use crate::{Error, Exercise, Goal, Message, Result};

/// Spreadsheets save with any of these.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

errors! {
    enum RowError {
        NoMoves => Invalid(
            "the row has no moves after its FEN",
            "give the opponent's move and then the solution, as in e8d7 a2e6",
        ),
        ColumnOrder => Invalid(
            "the table's columns are not in Lichess's order",
            "begin it with PuzzleId, FEN and Moves",
        ),
        NotAMove { text: Quoted }
            => Invalid("{text}, in the row's moves, is not a move", "write moves such as e8d7"),
        Illegal { text: Quoted, rule: Message }
            => Invalid("{text}, in the row's moves, is illegal: {rule}"),
        NoMate { id: Quoted } => Skipped("the puzzle {id} is no forced mate"),
        ManyRows => Invalid("this is a second row of puzzles", "give one, or solve them as a batch"),
    }
}

/// The cells that make a puzzle. None of a row's cells holds a separator.
pub(super) struct Row<'a> {
    id: &'a str,
    fen: &'a str,
    moves: &'a str,
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS)
        .map(|cell| cell.trim_matches(|c| c == '"' || is_space(c) || is_invisible(c)))
}

/// Where a header names the id, the FEN and the moves.
fn columns(line: &str) -> Option<[usize; 3]> {
    let place = |name: &str| {
        cells(line).position(|cell| cell.replace([' ', '_'], "").eq_ignore_ascii_case(name))
    };
    Some([place("PuzzleId")?, place("FEN")?, place("Moves")?])
}

/// Whether a line of the table holds no puzzle: it is the header, a spreadsheet's empty row, or its
/// note of the separator.
pub(super) fn is_frame(line: &str) -> bool {
    let is_empty_row = line.contains(SEPARATORS) && cells(line).all(str::is_empty);
    let is_note = line
        .trim_start_matches(is_invisible)
        .strip_prefix("sep=")
        .is_some_and(|rest| rest.len() == 1);
    is_empty_row || is_note || matches!(columns(line), Some([0, 1, 2] | [1, 2, 3]))
}

/// Refuses a header that is no [frame](is_frame), since its columns were moved.
pub(super) fn refuse_header(line: &str) -> Result<()> {
    columns(line).map_or(Ok(()), |_| Err(RowError::ColumnOrder.into()))
}

impl<'a> Row<'a> {
    /// The row that a line is meant as. Its id may follow a row's number, as data frames write one.
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let is_word = |cell: &str| cell.chars().all(|c| c.is_alphanumeric() || "+-._".contains(c));
        let mut cells = cells(line);
        let mut id = cells.next().filter(|id| is_word(id) && !id.eq_ignore_ascii_case("fen"))?;
        let mut fen = cells.next()?;
        if is_word(fen) {
            (id, fen) = (fen, cells.next()?);
        }
        let board = fen.split_whitespace().next()?;
        let has_ranks = board.matches('/').count() >= 4 && !board.contains([':', '.']);
        has_ranks.then(|| Self { id, fen, moves: cells.next().unwrap_or_default() })
    }

    /// The forced mate that the solver faces, within as many moves as the row takes.
    pub(super) fn read(&self) -> Result<Draft> {
        let later_fields = self.fen.split_once(char::is_whitespace).unwrap_or_default().1;
        let before = Exercise::orthodox(self.fen.parse()?, later_fields.parse()?, [])?;
        let mut moves = self.moves.split_whitespace();
        let start = play(&before, moves.next().ok_or(RowError::NoMoves)?)?;
        let end = moves.clone().try_fold(start, |turn, word| play(&turn, word))?;
        let plies = moves.count() as u64;
        let is_mate =
            end.scene.checkers(Side::White) != 0 && !end.scene.can_move(Side::White, end.passed);
        if !is_mate || plies.is_multiple_of(2) {
            return Err(RowError::NoMate { id: quoted(self.id) }.into());
        }
        Ok(Draft {
            id: (!self.id.is_empty()).then(|| Id::from_text(self.id.into())),
            position: Some(start.position()),
            rights: start.rights().unwrap_or_default(),
            goal: Goal::Mate,
            forced: true,
            within: Some(plies.div_ceil(2)),
            ..Draft::default()
        })
    }
}

/// The other side's turn, after a move.
fn play(turn: &Exercise, word: &str) -> Result<Exercise> {
    let written = read_move(word, crate::Language::English).filter(|_| is_like_a_move(word));
    let written = written.ok_or_else(|| RowError::NotAMove { text: quoted(word) })?;
    let illegal = |rule: Refusal| RowError::Illegal { text: quoted(word), rule: rule.into() };
    let ply = turn.meant(written).map_err(illegal)?;
    let after = turn.scene.play(Side::White, ply);
    if let Some((at, _)) = after.black.within(after.checkers(Side::White)).men().next() {
        let (side, by) = (turn.colour(Side::White), turn.occupant(&after, at));
        return Err(illegal(Refusal::KingAttacked { side, by }).into());
    }
    Ok(turn.handed_over(ply))
}

/// The one puzzle of a text that begins with a row, or with a header and a row.
pub(super) fn find(text: &str) -> Option<Result<Draft>> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !is_blank(line) && !is_frame(line));
    let (number, line) = lines.next()?;
    let row = Row::of(line)?;
    Some(match lines.next() {
        Some((second, _)) => Err(Error::from(RowError::ManyRows).on_line(second)),
        None => row.read().map_err(|error| error.on_line(number)),
    })
}
