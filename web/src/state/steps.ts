// The steps of the Coins view, in order: the lesson, and then what there is to do after it.

/** What is done in a step. `first` and `second` are the prisoners' parts. */
export type Kind =
  | "story"
  | "first"
  | "second"
  | "colour"
  | "count"
  | "binary"
  | "noise"
  | "together"
  | "free"
  | "handouts";

interface Plan {
  kind: Kind;
  /** What the step opens with. Its words may depend on this. */
  example?: { coins?: string; key?: number; tried?: number; colours?: string };
}

const SIXTEEN = "0110100000010011";
const SIXTY_FOUR = "1001011000100101110000101001100001010011001011000100100110100010";

const LESSON = {
  story: { kind: "story", example: { coins: SIXTY_FOUR, key: 42 } },
  two: { kind: "first", example: { coins: "10", key: 1 } },
  zero: { kind: "first", example: { coins: "01", key: 1 } },
  square: { kind: "colour", example: { colours: "0011" } },
  three: { kind: "colour", example: { colours: "--------" } },
  count: { kind: "count", example: { colours: "--------" } },
  four: { kind: "second", example: { coins: "1011", key: 1 } },
  flip: { kind: "first", example: { coins: "1100", key: 3 } },
  binary: { kind: "binary", example: { coins: SIXTEEN, tried: 13 } },
  sixteen: { kind: "first", example: { coins: SIXTEEN, key: 7 } },
  "sixty-four": { kind: "first", example: { coins: SIXTY_FOUR, key: 42 } },
  seven: { kind: "first", example: { coins: "1001000", key: 5 } },
  code: { kind: "noise", example: { coins: "0110011" } },
  error: { kind: "second", example: { coins: "1011000", key: 6 } },
} satisfies Record<string, Plan>;

const AFTERWARDS = {
  first: { kind: "first" },
  second: { kind: "second" },
  together: { kind: "together" },
  free: { kind: "free" },
  handouts: { kind: "handouts" },
} satisfies Record<string, Plan>;

export type Step = keyof typeof LESSON | keyof typeof AFTERWARDS;

export const PLANS: Record<Step, Plan> = { ...LESSON, ...AFTERWARDS };
export const STEPS = Object.keys(PLANS) as Step[];
export const LESSON_STEPS = Object.keys(LESSON) as Step[];

export function isInLesson(step: Step): boolean {
  return step in LESSON;
}
