// The ladder of puzzles, and how far up it this browser has been.

import { lessons } from "./engine/library";
import type { Lesson } from "./engine/teaching";
import type { Wish } from "./engine/types";
import { t } from "./language";

export interface Rung {
  /** Links and stored progress use it, so it never changes. */
  id: string;
  name: string;
  wish: Wish;
  /** What a lesson says in place of the puzzle's rules. */
  task?: string;
}

/** The rungs after the course. They belong to no lesson, so the library does not define them. */
const CHALLENGES = {
  one: { treasures: 1, moves: 2 },
  chain: { treasures: 4, chain: true, unique: true },
  three: { treasures: 3, moves: 5, difficulty: "easy" },
  walls: { piece: "rook", treasures: 3, holes: 14, moves: 6 },
  guards: { white: "R", guards: 4, moves: 6 },
  greed: { treasures: 4, tricky: true, moves: 7 },
  check: { goal: "check", white: "N", guards: 3, moves: 3 },
  medium: { treasures: 5, difficulty: "medium" },
  mate: { goal: "mate", white: "RR", moves: 3 },
  hard: { treasures: 7, difficulty: "hard" },
} satisfies Record<string, Wish>;

export function challenges(): Rung[] {
  const ids = Object.keys(CHALLENGES) as (keyof typeof CHALLENGES)[];
  return ids.map((id) => ({ id, name: t(`ladder-challenge-${id}`), wish: CHALLENGES[id] }));
}

export function rungsOf({ name, title, rules }: Lesson): Rung[] {
  return rules.map((task, at) => {
    const level = at + 1;
    const wish = { lesson: name, level };
    return { id: `${name}-${level}`, name: t("ladder-rung", { title, level }), wish, task };
  });
}

/** Every rung, from the bottom. */
export function ladder(): [Rung, ...Rung[]] {
  return [...lessons().flatMap(rungsOf), ...challenges()] as [Rung, ...Rung[]];
}

/** By rung: 1 for finishing, 2 for the par with hints, and 3 for the par without. */
export type Medals = Record<string, number>;

const KEY = "exchequer.ladder.v1";

/** Storage may be forbidden or damaged, and the ladder then starts afresh. */
function storedMedals(): Medals {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    return Object.fromEntries(entries.filter(([, n]) => n === 1 || n === 2 || n === 3)) as Medals;
  } catch {
    return {};
  }
}

/** The medals of this visit, for a browser that stores none. */
const earned: Medals = {};

/** The better of what was earned here and what any tab has stored. */
export function medals(): Medals {
  const all = storedMedals();
  for (const [rung, medal] of Object.entries(earned)) all[rung] = Math.max(all[rung] ?? 0, medal);
  return all;
}

/** Keeps the better medal, and returns whether the browser stored it. */
export function award(rung: string, medal: number): boolean {
  earned[rung] = Math.max(earned[rung] ?? 0, medal);
  try {
    localStorage.setItem(KEY, JSON.stringify(medals()));
    return true;
  } catch {
    return false;
  }
}

/** The first rung whose par has not been made. */
export function firstOpenRung(): string {
  const known = medals();
  const rungs = ladder();
  return (rungs.find(({ id }) => (known[id] ?? 0) < 2) ?? rungs[0]).id;
}
