//! The squares that a chessman attacks, as bitboards.

use super::army::Man;

pub(crate) const RANK_1: u64 = 0xff;
const NOT_A: u64 = !0x0101_0101_0101_0101;
const NOT_H: u64 = !0x8080_8080_8080_8080;

/// For each square, where these steps lead, each taken up to `reach` times.
const fn table(steps: &[(i32, i32)], reach: i32) -> [u64; 64] {
    let mut table = [0; 64];
    let mut at = 0;
    while at < 64 * steps.len() {
        let from = at as i32 % 64;
        let step = steps[at / 64];
        let mut times = 1;
        while times <= reach {
            let (file, rank) = (from % 8 + times * step.0, from / 8 + times * step.1);
            if 0 <= file && file < 8 && 0 <= rank && rank < 8 {
                table[from as usize] |= 1 << (8 * rank + file);
            }
            times += 1;
        }
        at += 1;
    }
    table
}

/// The rays from each square in a direction that raises its bit, and in the opposite one.
const fn line(files: i32, ranks: i32) -> [[u64; 64]; 2] {
    [table(&[(files, ranks)], 7), table(&[(-files, -ranks)], 7)]
}

pub(crate) static KNIGHT: [u64; 64] =
    table(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)], 1);
pub(crate) static KING: [u64; 64] =
    table(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)], 1);
/// What a rook and a bishop attack on an empty board.
pub(crate) static ROOK: [u64; 64] = table(&[(0, 1), (1, 0), (0, -1), (-1, 0)], 7);
pub(crate) static BISHOP: [u64; 64] = table(&[(1, 1), (1, -1), (-1, -1), (-1, 1)], 7);
static LINES: [[[u64; 64]; 2]; 4] = [line(1, 0), line(0, 1), line(1, 1), line(-1, 1)];

/// Both ways along a line, up to and including the first occupied square.
#[inline(always)]
fn slide(line: usize, from: usize, occupied: u64) -> u64 {
    let (up, down) = (LINES[line][0][from % 64], LINES[line][1][from % 64]);
    // Subtracting the nearest blocker below from the blockers above borrows through exactly the
    // bits between the two.
    let below = 1u64 << (down & occupied | 1).ilog2();
    let above = up & occupied;
    (above ^ above.wrapping_sub(below)) & (up | down)
}

#[inline(always)]
pub(crate) fn straight(from: usize, occupied: u64) -> u64 {
    slide(0, from, occupied) | slide(1, from, occupied)
}

#[inline(always)]
pub(crate) fn diagonal(from: usize, occupied: u64) -> u64 {
    slide(2, from, occupied) | slide(3, from, occupied)
}

/// The squares between two that are on a line; otherwise none.
#[inline(always)]
pub(crate) fn between(a: usize, b: usize) -> u64 {
    let (a, b) = (a % 64, b % 64);
    let shared = |rays: &[u64; 64]| if rays[a] >> b & 1 == 1 { rays[a] & rays[b] } else { 0 };
    (shared(&ROOK) | shared(&BISHOP)) & (u64::MAX << a ^ u64::MAX << b)
}

/// The squares from one square, through another on a line with it, to the edge of the board.
#[inline(always)]
pub(crate) fn ray(from: usize, through: usize) -> u64 {
    let mut rays = LINES.iter().map(|line| line[usize::from(through < from)][from % 64]);
    rays.find(|ray| ray >> through & 1 == 1).unwrap_or(0)
}

/// The squares one step ahead of these.
#[inline(always)]
pub(crate) fn ahead(squares: u64, is_white: bool) -> u64 {
    if is_white { squares << 8 } else { squares >> 8 }
}

#[inline(always)]
pub(crate) fn attacks(man: Man, is_white: bool, from: usize, occupied: u64) -> u64 {
    match man {
        Man::Bishop => diagonal(from, occupied),
        Man::Rook => straight(from, occupied),
        Man::Queen => diagonal(from, occupied) | straight(from, occupied),
        Man::Knight => KNIGHT[from % 64],
        Man::King => KING[from % 64],
        Man::Pawn => pawn_attacks(1 << from, is_white),
    }
}

/// The squares that any of these pawns attacks.
#[inline(always)]
pub(crate) fn pawn_attacks(pawns: u64, is_white: bool) -> u64 {
    let front = ahead(pawns, is_white);
    (front & NOT_A) >> 1 | (front & NOT_H) << 1
}
