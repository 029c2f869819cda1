// The functions of the module that is loaded on demand, with types. Only a job may call them.

import * as wasm from "../../pkg/exchequer-extras.js";
import { catalogue } from "../language";
import type { HandoutForm } from "./coins";
import type * as Teaching from "./teaching";
import type * as T from "./types";

const pack = JSON.stringify;

export async function start(module: WebAssembly.Module): Promise<void> {
  await wasm.default({ module_or_path: module });
  wasm.set_catalogue(catalogue);
}

export function open(text: string, legend: string): T.Opened {
  return JSON.parse(wasm.open(text, legend));
}

/** Of a chess exercise, as is `count`. */
export function solve(setup: T.Setup, ms: number, onBound: (bound: number) => void): T.Answer {
  return JSON.parse(wasm.solve_exercise(pack(setup), ms, { bound: onBound }));
}

export function count(setup: T.Setup, ms: number): T.Counts {
  return JSON.parse(wasm.count_exercise(pack(setup), ms));
}

export function review(setup: T.Setup, moves: T.Move[], ms: number): T.Slip | null {
  return JSON.parse(wasm.review(pack(setup), pack(moves), ms));
}

/** The longest defence to the last of the moves, unless that gives stalemate. */
export function defend(setup: T.Setup, moves: T.Move[]): T.Step | null {
  return JSON.parse(wasm.defend(pack(setup), pack(moves)));
}

/** A chess exercise with its solution. */
export function pgn(setup: T.Setup, title: string, ms: number): string {
  return wasm.pgn(pack(setup), title, ms);
}

export function generate(wish: T.Wish, seed: number, number: number, ms: number): T.Setup[] {
  return JSON.parse(wasm.generate(pack(wish), seed, number, ms));
}

/** Each page as SVG. */
export function sheet(setups: Teaching.Assigned[], layout: T.SheetForm, ms: number): string[] {
  return wasm.sheet(pack(setups), pack(layout), ms);
}

export function workbook(form: Teaching.BookForm, ms: number): string[] {
  return wasm.workbook(pack(form), ms);
}

/** Exercises on the coin puzzle, and their key. */
export function handout(form: HandoutForm): string[] {
  return wasm.handout(pack(form));
}

export function homeworkLink(
  page: string,
  title: string,
  setups: Teaching.Assigned[],
): Teaching.HomeworkLink {
  return JSON.parse(wasm.homework_link(page, title, pack(setups)));
}

export function openHomework(link: string): Teaching.Homework | { flaw: Teaching.Flaw } {
  return JSON.parse(wasm.open_homework(link));
}

export function resultLink({ page, homework, name, efforts }: Teaching.HandIn): string {
  return wasm.result_link(page, homework, name, pack(efforts));
}

/** The time is for each set. */
export function markResults(text: string, ms: number): Teaching.Marking {
  return JSON.parse(wasm.mark_results(text, ms));
}

/** The diagram as SVG, with a route if there is time to look for one. */
export function picture(setup: T.Setup, ms?: number): string {
  return wasm.picture(pack(setup), ms);
}

/** A tour from the start, to the setup's end: it is closed if that is the start. */
export function tour(setup: T.Setup, ms: number): T.Tour {
  return JSON.parse(wasm.tour(pack(setup), ms));
}

export function makeUnique(setup: T.Setup, ms: number): T.Holes {
  return JSON.parse(wasm.make_unique(pack(setup), ms));
}

export function explain(setup: T.Setup, ms: number): T.Explanation {
  return JSON.parse(wasm.explain(pack(setup), ms));
}

export function certify(setup: T.Setup, ms: number): T.Certificate {
  return JSON.parse(wasm.certify(pack(setup), ms));
}
