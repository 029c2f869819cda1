// The core module's functions, with types. The page and its workers each run their own copy.

import * as wasm from "../../pkg/exchequer-core.js";
import { catalogue } from "../language";
import type { Lesson } from "./teaching";
import type * as T from "./types";

const pack = JSON.stringify;

export async function start(module: WebAssembly.Module): Promise<void> {
  await wasm.default({ module_or_path: module });
  wasm.set_catalogue(catalogue);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The result of a call, or the library's reason for refusing it. */
export function attempt<V>(call: () => V): { value?: V; error?: string } {
  try {
    return { value: call() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function openLink(fragment: string): T.Opened {
  return JSON.parse(wasm.open_link(fragment));
}

export function describe(setup: T.Setup, title: string): T.Description {
  return JSON.parse(wasm.describe(pack(setup), title));
}

/** Of a puzzle, as is `count`. The solvers of chess exercises are in the extras. */
export function solve(setup: T.Setup, ms: number, onBound: (bound: number) => void): T.Answer {
  return JSON.parse(wasm.solve(pack(setup), ms, { bound: onBound }));
}

export function count(setup: T.Setup, ms: number): T.Counts {
  return JSON.parse(wasm.count(pack(setup), ms));
}

export function play(setup: T.Setup, moves: T.Move[]): T.Game {
  return JSON.parse(wasm.play(pack(setup), pack(moves)));
}

/** In the order of teaching. */
export function lessons(): [Lesson, ...Lesson[]] {
  return JSON.parse(wasm.lessons());
}

/** A FEN letter, a piece's name or "treasure", as SVG. */
export function figure(name: string): string {
  return wasm.figure(name);
}

/** The fewest moves from the start to each square in reach. */
export function distances(setup: T.Setup): Record<T.Square, number> {
  return JSON.parse(wasm.distances(pack(setup)));
}
