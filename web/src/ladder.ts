// The ladder of puzzles, and how far up it this browser has been.

import type { Wish } from "./engine/types";

export interface Rung {
  /** Links and stored progress use it, so it never changes. */
  id: string;
  name: string;
  wish: Wish;
}

export const LADDER: [Rung, ...Rung[]] = [
  { id: "one", name: "One star", wish: { treasures: 1, moves: 2 } },
  { id: "chain", name: "Star to star", wish: { treasures: 4, chain: true, unique: true } },
  { id: "three", name: "Three stars", wish: { treasures: 3, moves: 5, difficulty: "easy" } },
  {
    id: "walls",
    name: "Round the walls",
    wish: { piece: "rook", treasures: 3, holes: 14, moves: 6 },
  },
  { id: "guards", name: "Safe captures", wish: { white: "R", guards: 4, moves: 6 } },
  { id: "greed", name: "Not the nearest", wish: { treasures: 4, tricky: true, moves: 7 } },
  { id: "check", name: "Find the check", wish: { goal: "check", white: "N", guards: 3, moves: 3 } },
  { id: "medium", name: "Medium", wish: { treasures: 5, difficulty: "medium" } },
  { id: "mate", name: "Build a mate", wish: { goal: "mate", white: "RR", moves: 3 } },
  { id: "hard", name: "Hard", wish: { treasures: 7, difficulty: "hard" } },
];

/** By rung: 1 for finishing, 2 for the par with hints, and 3 for the par without. */
export type Medals = Record<string, number>;

const KEY = "exchequer.ladder.v1";

/** Storage may be forbidden or damaged, and the ladder then starts afresh. */
export function storedMedals(): Medals {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    return Object.fromEntries(entries.filter(([, n]) => n === 1 || n === 2 || n === 3)) as Medals;
  } catch {
    return {};
  }
}

/** Keeps the better medal, also against what another tab has stored. */
export function award(known: Medals, rung: string, medal: number): Medals {
  const medals = { ...known, ...storedMedals() };
  medals[rung] = Math.max(medals[rung] ?? 0, medal);
  try {
    localStorage.setItem(KEY, JSON.stringify(medals));
  } catch {
    // Without storage, the medals last as long as the view.
  }
  return medals;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
