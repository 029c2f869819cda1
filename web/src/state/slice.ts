// What each view keeps in the store, and how that goes into the address.

import { t } from "../language";

export interface Reading<S> {
  state: S;
  /** What the address has that is not used. */
  notes?: string[];
}

export interface Slice<S> {
  initial: () => S;
  /** The address after `view=…`. It must be enough for `read` to give the same state. */
  write: (state: S) => string;
  /** Takes its parameters out of the address. It throws if one of them is damaged. */
  read: (parameters: URLSearchParams) => Reading<S>;
  /** What an undo or a redo gives, if some of the present has to outlast it. */
  restore?: (other: S, present: S) => S;
  /** Which of its pages a state is on, if the view has several for Back to go through. */
  page?: (state: S) => string;
}

export function isEmpty(parameters: URLSearchParams): boolean {
  return parameters.toString() === "";
}

export function take(parameters: URLSearchParams, name: string): string | undefined {
  const value = parameters.get(name) ?? undefined;
  parameters.delete(name);
  return value;
}

export function wrongValue(name: string, value: string): Error {
  return new Error(t("link-wrong-value", { name, value: value.slice(0, 40) }));
}

export function takeWhole(
  parameters: URLSearchParams,
  name: string,
  [least, most]: [number, number],
): number | undefined {
  const text = take(parameters, name);
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || +text < least || +text > most) throw wrongValue(name, text);
  return +text;
}

export function takeChoice<C extends string>(
  parameters: URLSearchParams,
  name: string,
  choices: readonly C[],
): C | undefined {
  const text = take(parameters, name);
  const choice = choices.find((known) => known === text);
  if (text !== undefined && choice === undefined) throw wrongValue(name, text);
  return choice;
}

export function takeFlag(parameters: URLSearchParams, name: string): boolean | undefined {
  const text = takeChoice(parameters, name, ["true", "false"]);
  return text === undefined ? undefined : text === "true";
}

/** Parameters in the order given, without those that have no value. */
export function written(values: Record<string, string | number | boolean | undefined>): string {
  const escaped = (value: unknown): string => encodeURIComponent(`${value}`).replace(/%2C/g, ",");
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => `${name}=${escaped(value)}`).join("&");
}

export function joined(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("&");
}

export const MAX_SEED = 2 ** 31;

export function freshSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}
