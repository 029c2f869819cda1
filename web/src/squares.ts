// Squares' names, and their places on the screen.

import type { Setup, Square } from "./engine/types";

/** A square's side in the board's drawing. */
export const UNIT = 100;

export function fileName(file: number): string {
  const letter = String.fromCharCode(97 + (file % 26));
  return file < 26 ? letter : fileName(Math.floor(file / 26) - 1) + letter;
}

export function squareAt(file: number, rank: number): Square {
  return `${fileName(file)}${rank + 1}`;
}

/** The file and rank, from 0. */
export function placeOf(square: Square): [number, number] {
  const letters = square.replace(/\d+$/, "");
  const file = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 96, 0);
  return [file - 1, Number(square.slice(letters.length)) - 1];
}

export function centreOf(square: Square, ranks: number): [number, number] {
  const [file, rank] = placeOf(square);
  return [UNIT * (file + 0.5), UNIT * (ranks - rank - 0.5)];
}

/** Counting from 0, row by row from the top left. */
export function nthSquare(at: number, files: number, ranks: number): Square {
  return squareAt(at % files, ranks - 1 - Math.floor(at / files));
}

/** In that order. */
export function allSquares(files: number, ranks: number): Square[] {
  return Array.from({ length: files * ranks }, (_, at) => nthSquare(at, files, ranks));
}

/** The start of a piece that starts where it likes. */
export const ANYWHERE = "any";

/** The setup with a piece that starts where it likes put down, if it has chosen a square. */
export function placed(setup: Setup, square?: Square): Setup {
  return square && setup.start === ANYWHERE ? { ...setup, start: square } : setup;
}
