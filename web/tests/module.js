// The page's WebAssembly module, run directly.

import { readFileSync } from "node:fs";
import * as wasm from "../pkg/exchequer_wasm.js";

wasm.initSync({ module: readFileSync(new URL("../dist/exchequer.wasm", import.meta.url)) });

export { wasm };

export function cases(set) {
  return readFileSync(new URL(`../../cases/${set}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
}

export function setupOf(line) {
  return JSON.stringify(JSON.parse(wasm.open(line, "")).setup);
}

export function solve(setup) {
  return JSON.parse(wasm.solve(setup, Infinity, { bound() {} }));
}
