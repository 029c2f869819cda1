// What passes to and from the library. Each type mirrors one in crates/exchequer-wasm.

/** A square's name, such as "e4". */
export type Square = string;

/** White or Black, as in a FEN. */
export type Side = "w" | "b";

/** A puzzle or, if it has `men`, a chess exercise. */
export interface Setup {
  files: number;
  ranks: number;
  piece: string;
  /** A square, or "any". */
  start: Square;
  treasures: Square[];
  blocked: Square[];
  /** "any", "start" or a square. */
  end: Square;
  ordered: boolean;
  solid: boolean;
  /** FEN letters, by square. */
  men: Record<Square, string> | null;
  goal: string;
  safety: string;
  /** The side to move, which is the solver's. */
  turn: Side;
  /** The letters of a FEN, or none. */
  castling: string;
  /** Where the first move may capture en passant, or "". */
  passed: Square;
  /** Whether the other side answers each move. */
  forced: boolean;
  /** The most moves in which to force the goal. */
  within: number;
  /** How the text that it was opened from numbered squares. The page shows their names. */
  coords?: string;
}

export interface Opened {
  setup: Setup;
  title: string;
  warnings: string[];
  /** Whether the text gave its rules, as a link does and a bare position doesn't. */
  hasRules: boolean;
}

export interface Description {
  /** The part of a link after the `#`. */
  link: string;
  json: string;
  rules: string;
}

export interface Move {
  from: Square;
  to: Square;
  promotion: string | null;
}

export interface Step extends Move {
  text: string;
  /** As in "c7 to c8, promoting to a knight". */
  words: string;
  takes: boolean;
}

export interface Answer {
  status: "optimal" | "feasible" | "unreachable" | "unknown";
  /** With the longest defence between the solver's moves, if the goal is forced. */
  steps: Step[];
  /** Every first move that forces the goal as soon. */
  keys: Step[];
  lowerBound: number;
  reason: string | null;
  seconds: number;
}

/** Decimal numbers, which may be huge. */
export interface Counts {
  routes: string;
  orders: string | null;
}

export interface Explanation {
  lines: string[];
  /** As SVG. */
  picture: string;
}

export interface Certificate {
  text: string;
  /** What the checker finds: the length of its route, and what any route needs. */
  moves: number | null;
  lowerBound: number | null;
}

export interface Holes {
  /** Those that leave one shortest route. There are none if it needs none, or if none will do. */
  added: Square[];
  summary: string;
}

export interface Game {
  /** What is left to do. */
  rest: Setup;
  played: Step[];
  /** The player's moves. There are none while the other side is to answer. */
  options: Step[];
  isWon: boolean;
  /** Why the last move was not made. */
  refusal: string | null;
}

/** The first move after which the par was out of reach. */
export interface Slip {
  number: number;
  played: Step;
  better: Step | null;
  /** The defence that refutes it, if the goal is forced. */
  refutation: Step | null;
}

export interface Wish {
  lesson?: string;
  level?: number;
  piece?: string;
  board?: string;
  start?: Square;
  end?: Square;
  ordered?: boolean;
  coords?: string;
  treasures?: number;
  holes?: number;
  moves?: number | string;
  unique?: boolean;
  chain?: boolean;
  tricky?: boolean;
  solid?: boolean;
  difficulty?: string;
  goal?: string;
  white?: string;
  guards?: number;
  safety?: string;
  forced?: boolean;
  turn?: string;
}

export interface SheetForm {
  title: string;
  paper: string;
  perPage: number;
  figurines?: boolean;
  /** To print as a QR code. */
  link?: string;
}

export type Tour =
  | { status: "found"; steps: Move[] }
  /** There is none from this square. `other` is a square that is known to have one. */
  | { status: "notHere"; reason: string; other: Square | null }
  /** There is none from this square to the chosen end. */
  | { status: "notThere"; reason: string }
  | { status: "nowhere"; reason: string }
  /** The time ran out. */
  | { status: "stopped" };
