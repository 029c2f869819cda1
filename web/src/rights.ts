// Whose move it is, and the rights to castle and to capture en passant that a position can be given.

import type { Setup, Side, Square } from "./engine/types";

/** Where the king and the rook stand for each of a FEN's castling letters. */
const HOMES: Record<string, Record<Square, string>> = {
  K: { e1: "K", h1: "R" },
  Q: { e1: "K", a1: "R" },
  k: { e8: "k", h8: "r" },
  q: { e8: "k", a8: "r" },
};

const FILES = [..."abcdefgh"];

export function sideOf(man: string): Side {
  return man < "a" ? "w" : "b";
}

/** The squares of the men that the solver moves. */
export function ownSquares({ men }: Setup, side: Side): Square[] {
  return Object.entries(men ?? {}).flatMap(([at, man]) => (sideOf(man) === side ? [at] : []));
}

/** The castling letters whose king and rook are at home. */
export function castlingOnOffer({ men }: Setup): string[] {
  const isAtHome = (home: Record<Square, string>): boolean =>
    Object.entries(home).every(([at, man]) => men?.[at] === man);
  return Object.entries(HOMES).flatMap(([letter, home]) => (isAtHome(home) ? [letter] : []));
}

/** The squares that a pawn may just have passed, to stand beside a pawn of the side to move. */
export function passedOnOffer({ men, turn }: Setup): Square[] {
  const [own, other] = turn === "w" ? ["P", "p"] : ["p", "P"];
  const [origin, passed, rank] = turn === "w" ? [7, 6, 5] : [2, 3, 4];
  const hasStepped = (file: string): boolean =>
    men?.[`${file}${rank}`] === other && !men[`${file}${passed}`] && !men[`${file}${origin}`];
  const hasNeighbour = (at: number): boolean =>
    [FILES[at - 1], FILES[at + 1]].some((file) => men?.[`${file}${rank}`] === own);
  const files = FILES.filter((file, at) => hasStepped(file) && hasNeighbour(at));
  return files.map((file) => `${file}${passed}`);
}

/** The setup without the rights that its men don't allow. */
export function withSoundRights(setup: Setup): Setup {
  const castling = castlingOnOffer(setup).filter((letter) => setup.castling.includes(letter));
  const passed = passedOnOffer(setup).includes(setup.passed) ? setup.passed : "";
  return { ...setup, castling: castling.join(""), passed };
}
