// The page's WebAssembly modules, run directly.

import { readFileSync } from "node:fs";
import * as core from "../pkg/exchequer-core.js";
import * as extras from "../pkg/exchequer-extras.js";

core.initSync({ module: readFileSync(new URL("../dist/exchequer.wasm", import.meta.url)) });
extras.initSync({ module: readFileSync(new URL("../dist/extras.wasm", import.meta.url)) });

/** The calls of both. */
export const wasm = { ...core, ...extras };

export function cases(set) {
  return readFileSync(new URL(`../../cases/${set}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
}

export function setupOf(line) {
  return JSON.stringify(JSON.parse(wasm.open(line, "")).setup);
}

export function solve(setup) {
  const call = JSON.parse(setup).men ? wasm.solve_exercise : wasm.solve;
  return JSON.parse(call(setup, Infinity, { bound() {} }));
}
