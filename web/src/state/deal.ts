// The state of the Coins view, and what a prisoner's try does to it.

import { coinWorking, dealCoins, flipCoin, type HandoutForm } from "../engine/coins";
import { freshSeed } from "./slice";
import { isInLesson, PLANS, type Step } from "./steps";

/** The boards that there are after the lesson. */
export const SIZES = [4, 16, 64];
export const MAX_HINTS = 3;
export const TURNS = ["first", "covered", "second"] as const;

export interface Deal {
  step: Step;
  /** The board, with a 1 for heads. It has the flip that was `tried`, right or wrong. */
  coins: string;
  key: number;
  /** The coin that was last flipped, or last pointed to. */
  tried?: number;
  /** Which hint is showing, from 1. */
  hint?: number;
  /** Whether the working is shown in practice. */
  isHelped: boolean;
  /** Of a cube's corners. */
  colours: string;
  /** Whose turn it is, of two players. */
  turn: (typeof TURNS)[number];
  /** It stands for the key, which the second player must not see in the address. */
  seed: number;
  handout: HandoutForm;
}

export const PLAIN: Deal = {
  step: "story",
  coins: "0".repeat(16),
  key: 0,
  isHelped: false,
  colours: "",
  turn: "first",
  seed: 1,
  handout: { sizes: SIZES, exercises: 9, seed: 1, paper: "A4" },
};

/** Any key is as likely as any other to be what a random board names. */
export function keyOf(size: number, seed: number): number {
  return coinWorking(dealCoins(size, seed)).reads;
}

/** New coins and a new key. The second prisoner comes to a board that names it. */
export function dealt({ step, coins: old, isHelped, handout }: Deal, size = old.length): Deal {
  const [coins, seed] = [dealCoins(size, freshSeed()), freshSeed()];
  const key = PLANS[step].kind === "second" ? coinWorking(coins).reads : keyOf(size, seed);
  return { ...PLAIN, step, coins, key, seed, isHelped, handout };
}

/** A step as it opens. After the lesson, the choices of the step before go on. */
export function opened(step: Step, before = PLAIN): Deal {
  if (isInLesson(step)) return { ...PLAIN, step, ...PLANS[step].example };
  return dealt({ ...(isInLesson(before.step) ? PLAIN : before), step });
}

export function isWon({ step, coins, key, tried }: Deal): boolean {
  if (tried === undefined) return false;
  return key === (PLANS[step].kind === "first" ? coinWorking(coins).reads : tried);
}

/** The deal before the flip that was tried. */
export function unflipped(deal: Deal): Deal {
  const { coins, tried } = deal;
  return tried === undefined ? deal : { ...deal, coins: flipCoin(coins, tried), tried: undefined };
}

/** Only one flip is allowed, so this one takes the place of any other. */
export function flipped(deal: Deal, coin: number): Deal {
  return { ...deal, coins: flipCoin(unflipped(deal).coins, coin), tried: coin };
}
