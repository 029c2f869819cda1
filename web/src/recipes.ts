// The recipes of a custom worksheet, and the pieces and difficulties that the generator can meet for
// each. Addresses name them as `lesson`. The course's lessons are the library's.

import type { Wish } from "./engine/types";

export const DIFFICULTIES = ["mixed", "easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const CHESSMEN = ["knight", "king", "rook", "bishop", "queen"];
const FAIRIES = ["camel", "zebra", "giraffe", "wazir", "ferz"];
export const PIECES = [...CHESSMEN, ...FAIRIES];

/** The pieces for which a difficulty is out of reach. */
type Gaps = Partial<Record<Difficulty, string[]>>;

type Army = "any" | "rooks";

interface Recipe {
  wish: Wish;
  /** The first stands in for one that is not listed. */
  pieces: string[];
  /** What the menu of pieces shows, if the recipe chooses the men itself. */
  army?: Army;
  gaps?: Gaps;
  /** The further gaps, where there must be exactly one shortest route. */
  uniqueGaps?: Gaps;
}

/** A recipe in which Black answers. Its length is its difficulty, and each puzzle has one key. */
function forced(wish: Wish): Recipe {
  const gaps = { easy: PIECES, medium: PIECES, hard: PIECES };
  return { wish: { ...wish, forced: true }, pieces: ["queen"], army: "any", gaps };
}

/** A gap is a wish that the generator fails to meet, or that takes it seconds for each puzzle. */
export const RECIPES = {
  stars: {
    wish: {},
    pieces: PIECES,
    uniqueGaps: { hard: ["bishop", "queen"] },
  },
  chain: {
    wish: { chain: true, solid: true },
    pieces: PIECES,
    gaps: { hard: ["zebra", "giraffe"] },
    uniqueGaps: { hard: ["queen", "wazir", "ferz"] },
  },
  tricky: {
    wish: { tricky: true },
    pieces: ["knight", "king", ...FAIRIES],
    gaps: { easy: PIECES },
  },
  walls: { wish: { holes: 14 }, pieces: PIECES },
  captures: {
    wish: { safety: "strict" },
    pieces: CHESSMEN,
    uniqueGaps: { hard: ["rook", "queen"] },
  },
  check: {
    wish: { goal: "check", guards: 4 },
    pieces: ["knight", "rook", "bishop", "queen"],
    gaps: { medium: ["queen"], hard: ["rook", "bishop", "queen"] },
    uniqueGaps: { hard: ["knight"] },
  },
  mate: {
    wish: { goal: "mate", white: "RR" },
    pieces: ["rook"],
    army: "rooks",
    uniqueGaps: { hard: ["rook"] },
  },
  mate1: forced({ goal: "mate", moves: 1 }),
  mate2: forced({ goal: "mate", moves: 2 }),
  mate3: forced({ goal: "mate", moves: 3 }),
  queen: forced({ goal: "collect", moves: 2 }),
} satisfies Record<string, Recipe>;

export interface Order {
  lesson: keyof typeof RECIPES;
  piece: string;
  difficulty: Difficulty;
  isUnique: boolean;
}

export function armyOf({ lesson }: Order): Army | undefined {
  const { army }: Recipe = RECIPES[lesson];
  return army;
}

export function difficultiesFor({ lesson, piece, isUnique }: Order): Difficulty[] {
  const { gaps, uniqueGaps }: Recipe = RECIPES[lesson];
  const isGap = (level: Difficulty): boolean | undefined =>
    gaps?.[level]?.includes(piece) || (isUnique && uniqueGaps?.[level]?.includes(piece));
  return DIFFICULTIES.filter((level) => !isGap(level));
}

/** The order, with a stand-in for each choice that its recipe can't meet. */
export function workable(order: Order): Order {
  const { lesson, isUnique } = order;
  const { pieces } = RECIPES[lesson];
  const piece = pieces.includes(order.piece) ? order.piece : (pieces[0] as string);
  const isMet = difficultiesFor({ ...order, piece }).includes(order.difficulty);
  return { lesson, piece, difficulty: isMet ? order.difficulty : "mixed", isUnique };
}

export function wishOf({ lesson, piece, difficulty, isUnique }: Order): Wish {
  const { wish, army }: Recipe = RECIPES[lesson];
  return {
    ...wish,
    piece: army ? undefined : piece,
    difficulty: difficulty === "mixed" ? undefined : difficulty,
    unique: isUnique,
  };
}
