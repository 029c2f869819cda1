// The ways in which the page can fail to load, and what it must then say.

import { readFileSync } from "node:fs";
import { SIX } from "./browser.js";

const built = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url));
const missing = (file) => new RegExp(`could not start. The file ${file} did not load. Check the`);
const TOO_OLD = /could not start. This browser may be too old: .* Safari 16\.4/;
const NO_ELEMENTS = "document.createElement = document.createElementNS = undefined;";
const NO_MEMORY = "WebAssembly.instantiate = () => Promise.reject(new RangeError('No room'));";

export const FAILURES = [
  ["the main module is missing", "main.js", null, missing("main.js")],
  ["the main module can't be parsed", "main.js", "syntax of the future", TOO_OLD],
  ["the main module throws", "main.js", "new ClassOfTheFuture();", TOO_OLD],
  ["the first view throws", "main.js", NO_ELEMENTS + built("main.js"), TOO_OLD],
  ["the library is missing", "exchequer.wasm", null, missing("exchequer.wasm")],
  [
    "the library can't be compiled",
    "exchequer.wasm",
    built("exchequer.wasm").subarray(0, 999),
    TOO_OLD,
  ],
  ["the worker is missing", "worker.js", null, missing("worker.js")],
  ["the worker can't be parsed", "worker.js", "syntax of the future", /solver could not start/],
  ["the extras are missing", "extras.wasm", null, /file extras.wasm did not load. Check the/],
  ["the extras can't be compiled", "extras.wasm", "damaged", /extras.wasm may be damaged/],
  [
    "the worker can't start the library",
    "worker.js",
    NO_MEMORY + built("worker.js"),
    /close other tabs.*No room/,
  ],
].map(([name, file, contents, message]) => ({
  name: `it says so when ${name}`,
  fragment: file === "extras.wasm" ? "view=print" : SIX,
  faults: { [file]: contents },
  role: file === "worker.js" ? "status" : "alert",
  message,
}));
