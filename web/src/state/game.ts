// A game in progress, in the address.

import { describe, openLink, play } from "../engine/library";
import type { Move, Setup } from "../engine/types";
import { firstOpenRung, ladder } from "../ladder";
import { MEN } from "../words";
import { MAX_PUZZLES } from "./sheet";
import {
  freshSeed,
  isEmpty,
  joined,
  MAX_SEED,
  type Reading,
  type Slice,
  take,
  takeFlag,
  takeWhole,
  written,
  wrongValue,
} from "./slice";

export interface Game {
  /** The step of the ladder, unless the puzzle is the user's own. */
  rung?: string;
  /** What the rung's puzzle is being made from, until it is there. */
  seed?: number;
  /** The code of the homework that is open. */
  homework?: string;
  /** The number of its puzzle that is being played, from 1; none on its first page. */
  number?: number;
  setup?: Setup;
  title: string;
  moves: Move[];
  /** Whether a hint has been taken, which costs a star. */
  isHinted: boolean;
}

export function gameOf(setup: Setup, title: string): Game {
  return { setup, title, moves: [], isHinted: false };
}

export function gameOn(rung: string): Game {
  return { rung, seed: freshSeed(), title: "", moves: [], isHinted: false };
}

/** Its puzzle and moves are filled in once the homework has been read. */
export function gameIn(homework: string, number?: number): Game {
  return { homework, number, title: "", moves: [], isHinted: false };
}

/** As `a8-c7` or `c7-c8-n`. */
function moveText({ from, to, promotion }: Move): string {
  const letter = Object.keys(MEN).find((key) => MEN[key] === promotion);
  return [from, to, letter].filter(Boolean).join("-");
}

export function movesText(moves: Move[]): string {
  return moves.map(moveText).join(",");
}

export function readMoves(text: string, setup: Setup): Move[] {
  const moves = text.split(",").map((word): Move => {
    const [, from, to, letter] = /^([a-z]+\d+)-([a-z]+\d+)(?:-([qrbn]))?$/.exec(word) ?? [];
    if (!from || !to) throw wrongValue("played", word);
    return { from, to, promotion: MEN[letter ?? ""] ?? null };
  });
  if (play(setup, moves).refusal) throw wrongValue("played", text);
  return moves;
}

/** Progress in homework stays out of the address, which a pupil may pass on. */
function write({ rung, seed, homework, number, setup, title, moves, isHinted }: Game): string {
  if (homework !== undefined) return written({ homework, puzzle: number });
  const progress = {
    played: movesText(moves) || undefined,
    hinted: isHinted || undefined,
  };
  return joined(written({ rung, seed }), setup && describe(setup, title).link, written(progress));
}

function read(parameters: URLSearchParams): Reading<Game> {
  const homework = take(parameters, "homework");
  if (homework !== undefined) {
    return { state: gameIn(homework, takeWhole(parameters, "puzzle", [1, MAX_PUZZLES])) };
  }
  const name = take(parameters, "rung");
  const rung = ladder().find(({ id }) => id === name)?.id;
  const seed = takeWhole(parameters, "seed", [0, MAX_SEED]);
  if (isEmpty(parameters)) {
    return { state: { ...gameOn(rung ?? firstOpenRung()), seed: seed ?? freshSeed() } };
  }
  const played = take(parameters, "played");
  const isHinted = takeFlag(parameters, "hinted") ?? false;
  const { setup, title, warnings } = openLink(parameters.toString());
  const moves = played ? readMoves(played, setup) : [];
  return { state: { rung, setup, title, moves, isHinted }, notes: warnings };
}

export function isSamePuzzle(one: Game, other: Game): boolean {
  const link = ({ setup }: Game): string | undefined => setup && describe(setup, "").link;
  return link(one) === link(other);
}

export const GAME: Slice<Game> = {
  initial: () => gameOn(firstOpenRung()),
  write,
  read,
  // A hint can't be unseen.
  restore: (other, present) =>
    present.isHinted && isSamePuzzle(other, present) ? { ...other, isHinted: true } : other,
};
