// The core module's functions for the coin puzzle, with types. A board is a string of 0 and 1.

import * as wasm from "../../pkg/exchequer-core.js";

export interface Region {
  worth: number;
  coins: number[];
  heads: number;
}

export interface Working {
  reads: number;
  /** The coin that makes the board name the key. */
  flip: number;
  columns: number;
  /** By number. Seven coins, of which at most one is flipped, have no coin 0. */
  faces: ("heads" | "tails" | "none")[];
  /** In the order of the digits, from the greatest worth. */
  regions: Region[];
}

export interface Corner {
  /** As in HTT. */
  board: string;
  colour: number | null;
  neighbours: number[];
  /** The colours that no neighbour has. */
  lacks: number[];
  /** Whether it must lack one, however the blank corners are coloured. */
  isLost: boolean;
}

export interface HandoutForm {
  sizes: number[];
  exercises: number;
  seed: number;
  paper: string;
}

export function coinWorking(coins: string, key = 0): Working {
  return JSON.parse(wasm.coin_working(coins, key));
}

export function flipCoin(coins: string, coin: number): string {
  return wasm.flip_coin(coins, coin);
}

export function dealCoins(size: number, seed: number): string {
  return wasm.deal_coins(size, seed);
}

export const BLANK = "-";

/** `colours` has a digit or a `BLANK` for each corner. */
export function judgeCube(colours: string): Corner[] {
  return JSON.parse(wasm.judge_cube(Math.log2(colours.length), colours));
}
