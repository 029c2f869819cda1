// The WebAssembly build against the native one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { cases, setupOf, solve, wasm } from "./module.js";

function native(words, input) {
  const command = ["run", "--quiet", "--locked", "--", ...words.split(" ")];
  const options = {
    input,
    encoding: "utf8",
    stdio: "pipe",
    cwd: new URL("../..", import.meta.url),
  };
  return execFileSync("cargo", command, options).trim().split("\n");
}

for (const set of ["standard", "variants", "exercises"]) {
  test(`${set} gets the native answers`, () => {
    const [lines, counts] = [cases(set), set === "exercises"];
    const answers = native(`batch --threads 1${counts ? " --count" : ""}`, lines.join("\n"));
    assert.equal(answers.length, lines.length);
    for (const [at, line] of lines.entries()) {
      const [setup, expected] = [setupOf(line), JSON.parse(answers[at])];
      const { status, steps, lowerBound } = solve(setup);
      const moves = expected.moves ?? 0;
      assert.deepEqual([status, steps.length, lowerBound], [expected.status, moves, moves], line);
      assert.equal(JSON.parse(wasm.play(setup, JSON.stringify(steps))).isWon, status === "optimal");
      if (counts)
        assert.equal(JSON.parse(wasm.count_exercise(setup, Infinity)).routes, expected.routes);
      const { link } = JSON.parse(wasm.describe(setup, ""));
      assert.equal(setupOf(link), setup);
    }
  });
}

test("forced gets the native answers, and its main lines can be played", () => {
  const lines = cases("forced");
  const answers = native("batch --threads 1", lines.join("\n"));
  assert.equal(answers.length, lines.length);
  for (const [at, line] of lines.entries()) {
    const [setup, expected] = [setupOf(line), JSON.parse(answers[at])];
    const { status, steps, keys } = solve(setup);
    assert.deepEqual([status, keys.length], [expected.status, expected.keys?.length ?? 0], line);
    for (let length = 1; length <= steps.length; length++) {
      const game = JSON.parse(wasm.play(setup, JSON.stringify(steps.slice(0, length))));
      const played = game.played.map(({ text }) => text);
      assert.deepEqual(played, expected.san.slice(0, length), line);
      assert.equal(game.isWon, length === steps.length, line);
    }
    assert.equal(setupOf(JSON.parse(wasm.describe(setup, "")).link), setup);
  }
});

test("a seed makes the native puzzles", () => {
  const wishes = [
    [{ moves: 9, unique: true }, "--moves 9 --unique"],
    [
      { piece: "rook", holes: 9, difficulty: "medium" },
      "--piece rook --holes 9 --difficulty medium",
    ],
    [{ goal: "mate", moves: 3 }, "--goal mate --moves 3"],
  ];
  for (const [wish, flags] of wishes) {
    const expected = native(`generate --seed 7 --number 5 ${flags}`).map((line) =>
      JSON.parse(setupOf(line)),
    );
    assert.deepEqual(JSON.parse(wasm.generate(JSON.stringify(wish), 7, 5, Infinity)), expected);
  }
});
