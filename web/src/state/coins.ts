// The Coins view in the address: the step, and as much of the deal as that step uses.

import { BLANK, coinWorking, type HandoutForm } from "../engine/coins";
import { type Deal, keyOf, MAX_HINTS, opened, PLAIN, SIZES, TURNS } from "./deal";
import { PAPERS } from "./sheet";
import {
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
import { isInLesson, type Kind, PLANS, STEPS, type Step } from "./steps";

/** The boards that a handout may have. Those from 7 on are for at most one flip. */
export const HANDOUT_SIZES = ["4,16,64", "4", "8", "16", "32", "64", "7,15,63", "7", "15", "63"];
export const MAX_EXERCISES = 60;

export function sizesOf(list: string): number[] {
  return list.split(",").map(Number);
}

function parametersOf(deal: Deal): Record<string, string | number | boolean | undefined> {
  const { coins, key, tried, hint, colours, turn, seed, handout } = deal;
  const working = deal.isHelped || undefined;
  const byKind = {
    story: { coins, key },
    first: { coins, key, tried, hint, working },
    // Neither this address nor that of two players gives the key away.
    second: { coins, tried, hint, working },
    together: { coins, seed, turn, tried },
    colour: { colours },
    count: { colours },
    binary: { tried },
    noise: { tried },
    free: { coins, key },
    handouts: { ...handout, sizes: handout.sizes.join() },
  } satisfies Record<Kind, unknown>;
  return byKind[PLANS[deal.step].kind];
}

function write(deal: Deal): string {
  return written({ step: deal.step, ...parametersOf(deal) });
}

/** An address with no `step` may give a `role`, or just a board to experiment with. */
function takeStep(parameters: URLSearchParams): Step {
  const role = takeChoice(parameters, "role", ["learn", "first", "second"]);
  const step = takeChoice(parameters, "step", STEPS) ?? (role === "learn" ? "free" : role);
  return step ?? (parameters.has("coins") ? "free" : "story");
}

/** A string of one of these lengths, of these letters. */
function takeRow(
  parameters: URLSearchParams,
  name: string,
  lengths: number[],
  letters: string,
): string | undefined {
  const row = take(parameters, name);
  if (row === undefined) return undefined;
  const isRight = lengths.includes(row.length) && [...row].every((one) => letters.includes(one));
  if (!isRight) throw wrongValue(name, row);
  return row;
}

function readCube(parameters: URLSearchParams, start: Deal): Deal {
  const { step, colours } = start;
  const digits = step === "count" ? "0" : "012".slice(0, Math.log2(colours.length));
  const given = takeRow(parameters, "colours", [colours.length], digits + BLANK);
  return { ...start, colours: given ?? colours };
}

function readHandout(parameters: URLSearchParams, usual: HandoutForm): HandoutForm {
  const sizes = takeChoice(parameters, "sizes", HANDOUT_SIZES);
  return {
    sizes: sizes ? sizesOf(sizes) : usual.sizes,
    exercises: takeWhole(parameters, "exercises", [1, MAX_EXERCISES]) ?? usual.exercises,
    seed: takeWhole(parameters, "seed", [0, MAX_SEED]) ?? usual.seed,
    paper: takeChoice(parameters, "paper", PAPERS) ?? usual.paper,
  };
}

function readBoard(parameters: URLSearchParams, start: Deal): Deal {
  const sizes = isInLesson(start.step) ? [start.coins.length] : SIZES;
  const coins = takeRow(parameters, "coins", sizes, "01") ?? start.coins;
  const { reads, faces } = coinWorking(coins);
  const numbers: [number, number] = [0, faces.length - 1];
  const seed = takeWhole(parameters, "seed", [0, MAX_SEED]) ?? start.seed;
  const key = takeWhole(parameters, "key", numbers) ?? start.key;
  const hidden: Partial<Record<Kind, number>> = {
    second: reads,
    together: keyOf(coins.length, seed),
  };
  return {
    ...start,
    coins,
    seed,
    key: hidden[PLANS[start.step].kind] ?? key,
    tried: takeWhole(parameters, "tried", numbers) ?? start.tried,
    hint: takeWhole(parameters, "hint", [1, MAX_HINTS]),
    isHelped: takeFlag(parameters, "working") ?? false,
    turn: takeChoice(parameters, "turn", TURNS) ?? start.turn,
  };
}

function read(parameters: URLSearchParams): Reading<Deal> {
  const step = takeStep(parameters);
  // An address always opens the same deal, however little it says.
  const start = isInLesson(step) ? opened(step) : { ...PLAIN, step, coins: "1100", key: 3 };
  if (step === "handouts") {
    return { state: { ...PLAIN, step, handout: readHandout(parameters, PLAIN.handout) } };
  }
  return { state: start.colours ? readCube(parameters, start) : readBoard(parameters, start) };
}

export const COINS: Slice<Deal> = {
  initial: () => opened("story"),
  write,
  read,
  page: ({ step }) => step,
};
