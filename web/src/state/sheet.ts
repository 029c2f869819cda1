// A worksheet or a workbook: its form, and the seed that makes the same puzzles again.

import { lessons } from "../engine/library";
import type { Lesson } from "../engine/teaching";
import { DIFFICULTIES, type Order, PIECES, RECIPES } from "../recipes";
import {
  freshSeed,
  MAX_SEED,
  type Reading,
  type Slice,
  take,
  takeChoice,
  takeFlag,
  takeWhole,
  written,
  wrongValue,
} from "./slice";

export const MAX_PUZZLES = 120;
export const MAX_AT_A_LEVEL = 12;
export const KINDS = ["lesson", "workbook", "custom"] as const;
export type Kind = (typeof KINDS)[number];
export const PAPERS = ["A4", "Letter"];
export const PER_PAGE = ["1", "4", "6", "12"];

/** It keeps the piece and the difficulty that were chosen, even under a lesson that lacks them. */
export interface Worksheet extends Order {
  kind: Kind;
  /** The course's lesson, on a sheet of that kind. */
  topic: string;
  /** Its level. */
  step: number;
  /** A workbook's lessons. */
  topics: string[];
  /** A workbook's levels. */
  steps: number[];
  /** A workbook's puzzles at each level. */
  each: number;
  number: number;
  /** Whether it should begin with the puzzle that is set. */
  hasOwn: boolean;
  seed: number;
  paper: string;
  perPage: number;
  /** Until one is typed, the sheet takes the title of the puzzle that is set. */
  heading?: string;
  hasFigurines: boolean;
  /** Whether the sheet has a homework link. */
  isHomework: boolean;
}

export function levelsOf({ rules }: Lesson): number[] {
  return rules.map((_, at) => at + 1);
}

function initial(): Worksheet {
  return { ...read(new URLSearchParams()).state, kind: "lesson" };
}

/** Some of the choices, in their own order; or without the parameter, all of them. */
function takeSome<C>(parameters: URLSearchParams, name: string, choices: C[]): C[] {
  const text = take(parameters, name);
  if (text === undefined) return choices;
  const words = text.split(",").filter(Boolean);
  const unknown = words.find((word) => !choices.map(String).includes(word));
  if (unknown) throw wrongValue(name, unknown);
  return choices.filter((choice) => words.includes(String(choice)));
}

/** The set puzzle follows in the same address, so no name here is one of a puzzle's keys. */
function write(sheet: Worksheet): string {
  const course = lessons();
  const unlessAll = (some: unknown[], all: unknown[]): string | undefined =>
    some.length < all.length ? some.join(",") : undefined;
  return written({
    make: sheet.kind,
    topic: sheet.topic,
    step: sheet.step,
    topics: unlessAll(sheet.topics, course),
    steps: unlessAll(sheet.steps, levelsOf(course[0])),
    each: sheet.each,
    lesson: sheet.lesson,
    for: sheet.piece,
    level: sheet.difficulty,
    single: sheet.isUnique,
    puzzles: sheet.number,
    mine: sheet.hasOwn,
    seed: sheet.seed,
    paper: sheet.paper,
    diagrams: sheet.perPage,
    figurines: sheet.hasFigurines || undefined,
    qr: sheet.isHomework || undefined,
    heading: sheet.heading,
  });
}

function read(parameters: URLSearchParams): Reading<Worksheet> {
  const recipes = Object.keys(RECIPES) as Order["lesson"][];
  const course = lessons();
  const topics = course.map(({ name }) => name);
  const levels = levelsOf(course[0]);
  const state = {
    kind: takeChoice(parameters, "make", KINDS) ?? "custom",
    topic: takeChoice(parameters, "topic", topics) ?? course[0].name,
    step: takeWhole(parameters, "step", [1, levels.length]) ?? 1,
    topics: takeSome(parameters, "topics", topics),
    steps: takeSome(parameters, "steps", levels),
    each: takeWhole(parameters, "each", [1, MAX_AT_A_LEVEL]) ?? 2,
    hasFigurines: takeFlag(parameters, "figurines") ?? false,
    isHomework: takeFlag(parameters, "qr") ?? false,
    lesson: takeChoice(parameters, "lesson", recipes) ?? "stars",
    piece: takeChoice(parameters, "for", PIECES) ?? "knight",
    difficulty: takeChoice(parameters, "level", DIFFICULTIES) ?? "mixed",
    isUnique: takeFlag(parameters, "single") ?? true,
    number: takeWhole(parameters, "puzzles", [1, MAX_PUZZLES]) ?? 6,
    hasOwn: takeFlag(parameters, "mine") ?? true,
    seed: takeWhole(parameters, "seed", [0, MAX_SEED]) ?? freshSeed(),
    paper: takeChoice(parameters, "paper", PAPERS) ?? "A4",
    perPage: Number(takeChoice(parameters, "diagrams", PER_PAGE) ?? 6),
    heading: take(parameters, "heading"),
  };
  return { state };
}

export const SHEET: Slice<Worksheet> = { initial, write, read };
