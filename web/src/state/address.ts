// The page's address, which holds the view and all of its state.

import type { Work } from "../editing";
import { attempt } from "../engine/library";
import { t } from "../language";
import { COINS } from "./coins";
import type { Deal } from "./deal";
import { EXPLORATION, type Exploration } from "./explore";
import { GAME, type Game } from "./game";
import { RESULTS, type Results } from "./results";
import { SHEET, type Worksheet } from "./sheet";
import { isEmpty, joined, type Slice, take } from "./slice";
import { WORK } from "./work";

/** What each view holds. */
export interface States {
  set: Work;
  play: Game;
  print: Worksheet;
  explore: Exploration;
  coins: Deal;
  results: Results;
}

export type View = keyof States;

export const SLICES: { [V in View]: Slice<States[V]> } = {
  set: WORK,
  play: GAME,
  print: SHEET,
  explore: EXPLORATION,
  coins: COINS,
  results: RESULTS,
};

export const VIEWS = Object.keys(SLICES) as View[];

export interface Address {
  view: View;
  states: Partial<States>;
  notes: string[];
  /** What is wrong with it. Then it gives no state. */
  damage?: string;
}

/** The view comes first, so that a play link that is cut short still hides its answer. */
export function fragmentOf<V extends View>(view: V, state: States[V]): string {
  return joined(view === "set" ? undefined : `view=${view}`, SLICES[view].write(state));
}

/** A worksheet may begin with the puzzle that is set, so its address has that too. */
export function addressOf<V extends View>(view: V, state: States[V], set: Work): string {
  return joined(fragmentOf(view, state), view === "print" ? WORK.write(set) : "");
}

export function linkTo(fragment: string): string {
  return new URL(`#${fragment}`, location.href).href;
}

export function readAddress(fragment: string): Address {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const name = take(parameters, "view") ?? "set";
  const view = VIEWS.find((known) => known === name.toLowerCase());
  // The puzzle is not opened, since this may be a play link, whose answer must stay hidden.
  if (!view) return { view: "set", states: {}, notes: [], damage: t("link-no-view", { name }) };
  if (view !== "play") take(parameters, "rung");

  const address: Address = { view, states: {}, notes: [] };
  const read = <V extends View>(view: V): void => {
    if (isEmpty(parameters)) return;
    const { state, notes } = SLICES[view].read(parameters);
    address.states[view] = state;
    address.notes.push(...(notes ?? []));
  };
  const { error } = attempt(() => {
    read(view);
    // Any view's address may carry a puzzle to set, if it has no use for one itself.
    if (view === "print" || view === "coins") read("set");
  });
  return error ? { view, states: {}, notes: [], damage: error } : address;
}
