// The lessons of a worksheet, and the pieces and difficulties that the generator can meet for each.

import type { Wish } from "./engine/types";

export const DIFFICULTIES = ["mixed", "easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const CHESSMEN = ["knight", "king", "rook", "bishop", "queen"];
const FAIRIES = ["camel", "zebra", "giraffe", "wazir", "ferz"];
export const PIECES = [...CHESSMEN, ...FAIRIES];

/** The pieces for which a difficulty is out of reach. */
type Gaps = Partial<Record<Difficulty, string[]>>;

interface Lesson {
  name: string;
  wish: Wish;
  /** The first stands in for one that is not listed. */
  pieces: string[];
  /** What the menu of pieces shows, if the lesson chooses the men itself. */
  army?: string;
  gaps?: Gaps;
  /** The further gaps, where there must be exactly one shortest route. */
  uniqueGaps?: Gaps;
}

/** A lesson in which Black answers. Its length is its difficulty, and each puzzle has one key. */
function forced(name: string, wish: Wish): Lesson {
  const gaps = { easy: PIECES, medium: PIECES, hard: PIECES };
  return { name, wish: { ...wish, forced: true }, pieces: ["queen"], army: "Any", gaps };
}

/** A gap is a wish that the generator fails to meet, or that takes it seconds for each puzzle. */
export const LESSONS = {
  stars: {
    name: "Collect the stars",
    wish: {},
    pieces: PIECES,
    uniqueGaps: { hard: ["bishop", "queen"] },
  },
  chain: {
    name: "A star on every move",
    wish: { chain: true, solid: true },
    pieces: PIECES,
    gaps: { hard: ["zebra", "giraffe"] },
    uniqueGaps: { hard: ["queen", "wazir", "ferz"] },
  },
  tricky: {
    name: "Not the nearest star",
    wish: { tricky: true },
    pieces: ["knight", "king", ...FAIRIES],
    gaps: { easy: PIECES },
  },
  walls: { name: "Round the walls", wish: { holes: 14 }, pieces: PIECES },
  captures: {
    name: "Safe captures",
    wish: { safety: "strict" },
    pieces: CHESSMEN,
    uniqueGaps: { hard: ["rook", "queen"] },
  },
  check: {
    name: "Find the check",
    wish: { goal: "check", guards: 4 },
    pieces: ["knight", "rook", "bishop", "queen"],
    gaps: { medium: ["queen"], hard: ["rook", "bishop", "queen"] },
    uniqueGaps: { hard: ["knight"] },
  },
  mate: {
    name: "Build a mate",
    wish: { goal: "mate", white: "RR" },
    pieces: ["rook"],
    army: "Two rooks",
    uniqueGaps: { hard: ["rook"] },
  },
  mate1: forced("Mate in 1", { goal: "mate", moves: 1 }),
  mate2: forced("Mate in 2", { goal: "mate", moves: 2 }),
  mate3: forced("Mate in 3", { goal: "mate", moves: 3 }),
  queen: forced("Win the queen in 2", { goal: "collect", moves: 2 }),
} satisfies Record<string, Lesson>;

export interface Order {
  lesson: keyof typeof LESSONS;
  piece: string;
  difficulty: Difficulty;
  isUnique: boolean;
}

export function armyOf({ lesson }: Order): string | undefined {
  const { army }: Lesson = LESSONS[lesson];
  return army;
}

export function difficultiesFor({ lesson, piece, isUnique }: Order): Difficulty[] {
  const { gaps, uniqueGaps }: Lesson = LESSONS[lesson];
  const isGap = (level: Difficulty): boolean | undefined =>
    gaps?.[level]?.includes(piece) || (isUnique && uniqueGaps?.[level]?.includes(piece));
  return DIFFICULTIES.filter((level) => !isGap(level));
}

/** The order, with a stand-in for each choice that its lesson can't meet. */
export function workable(order: Order): Order {
  const { lesson, isUnique } = order;
  const { pieces } = LESSONS[lesson];
  const piece = pieces.includes(order.piece) ? order.piece : (pieces[0] as string);
  const isMet = difficultiesFor({ ...order, piece }).includes(order.difficulty);
  return { lesson, piece, difficulty: isMet ? order.difficulty : "mixed", isUnique };
}

export function wishOf({ lesson, piece, difficulty, isUnique }: Order): Wish {
  const { wish, army }: Lesson = LESSONS[lesson];
  return {
    ...wish,
    piece: army ? undefined : piece,
    difficulty: difficulty === "mixed" ? undefined : difficulty,
    unique: isUnique,
  };
}
