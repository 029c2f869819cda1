// What passes to and from the library for lessons, workbooks and homework.

import type { Setup, Slip } from "./types";

export interface Lesson {
  name: string;
  title: string;
  /** The sentence for a child at each level. */
  rules: string[];
}

/** A puzzle on a sheet or in homework, whose lesson's sentence stands for its rules. */
export interface Assigned extends Setup {
  lesson?: string;
  level?: number;
}

export interface BookForm {
  lessons: string[];
  levels: number[];
  /** At each level. */
  puzzles: number;
  seed: number;
  title?: string;
  paper: string;
  figurines: boolean;
}

export interface HomeworkLink {
  link: string;
  /** Whether it is short enough for a QR code. */
  fitsCode: boolean;
}

/** Why a link can't be read. */
export type Flaw = "cut-off" | "damaged" | "later";

export interface HomeworkPuzzle {
  setup: Setup;
  title: string | null;
  lesson: string | null;
  level: number | null;
}

export interface Homework {
  title: string;
  puzzles: HomeworkPuzzle[];
}

/** What a pupil did at one puzzle. Each try is as a play link's `played`. */
export interface Effort {
  tries: string[];
  isHinted: boolean;
}

export interface HandIn {
  page: string;
  /** The homework link. */
  homework: string;
  name: string;
  efforts: Effort[];
}

export type Outcome = "par" | "over-par" | "unsolved" | "skipped" | "illegal" | "unmarked";

export interface Mark {
  outcome: Outcome;
  moves: number;
  tries: number;
  isHinted: boolean;
  slip: Omit<Slip, "refutation"> | null;
}

/** The marks of all who did one set. */
export interface ClassMarks {
  title: string;
  /** Whether the set's own link was among those pasted. */
  isAssigned: boolean;
  pars: (number | null)[];
  rows: { name: string; marks: Mark[] }[];
  csv: string;
}

export interface Marking {
  classes: ClassMarks[];
  broken: { line: number; name: string | null; flaw: Flaw }[];
}
