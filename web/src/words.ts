// Numbers and things, in words.

import type { Setup, Square } from "./engine/types";
import { spoken, t } from "./language";

export const MEN: Record<string, string> = {
  k: "king",
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
  p: "pawn",
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return capitalised(text).replace(/\.?$/, ".");
}

export function manName(letter: string): string {
  return t("square-man", { man: letter });
}

export function pieceName(piece: string): string {
  return t("piece-name", { piece });
}

/** A decimal number of any length, as the language writes it. */
export function grouped(digits: string): string {
  return BigInt(digits).toLocaleString(spoken().language);
}

/** A small number that takes the same plural as one of any length. */
export function pluralForm(digits: string): number {
  return Number(digits.length > 3 ? `1${digits.slice(-3)}` : digits);
}

/** What stands on a square, for a screen reader. Ordered stars go on from those `taken`. */
export function contents(setup: Setup, square: Square, taken = 0): string[] {
  const [man, turn] = [setup.men?.[square], setup.treasures.indexOf(square)];
  const star = setup.ordered
    ? t("square-star-in-turn", { number: taken + turn + 1 })
    : t("square-star");
  const things = [
    man && manName(man),
    !setup.men && setup.start === square && pieceName(setup.piece),
    turn >= 0 && (man ? t("square-target") : star),
    setup.blocked.includes(square) && t("square-hole"),
    setup.end === square && t("square-finish"),
  ];
  return things.filter((thing) => typeof thing === "string");
}
