// The page's address, which holds the view and the whole puzzle.

import { useEffect } from "preact/hooks";
import { attempt, openLink } from "./engine/library";
import type { Opened } from "./engine/types";

export const VIEWS = ["set", "play", "print", "explore", "coins"] as const;
export type View = (typeof VIEWS)[number];

export interface Address {
  view: View;
  /** The step of the ladder that is being played. */
  rung?: string;
  opened?: Opened;
  /** What is wrong with the link. */
  message?: string;
}

/** Browsers limit how often a page may rewrite its address. */
const SETTLE_MS = 150;

export function readAddress(fragment: string): Address {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const [name, rung] = [parameters.get("view") ?? "set", parameters.get("rung") ?? undefined];
  const view = VIEWS.find((known) => known === name.toLowerCase());
  const damaged = (why: string): string => `This link is damaged. ${why}`;
  // The puzzle is not opened, since this may be a play link, whose answer must stay hidden.
  if (!view) return { view: "set", message: damaged(`There is no view called “${name}”.`) };
  parameters.delete("view");
  parameters.delete("rung");
  if (parameters.size === 0) return { view };
  const { value, error } = attempt(() => openLink(parameters.toString()));
  return { view, rung, opened: value, message: error ? damaged(error) : value?.warnings.join(" ") };
}

/** The view comes first, so that a link that is cut short still hides its answer. */
export function playFragment(link: string, rung?: string): string {
  return `view=play&${rung ? `rung=${rung}&` : ""}${link}`;
}

export function linkTo(fragment: string): string {
  return new URL(`#${fragment}`, location.href).href;
}

/** Keeps the address in step with a view, without adding to the history. */
export function useAddress(fragment: string | undefined): void {
  useEffect(() => {
    const write = (): void => history.replaceState(null, "", `#${fragment}`);
    const timer = fragment ? setTimeout(write, SETTLE_MS) : undefined;
    const cancel = (): void => clearTimeout(timer);
    addEventListener("popstate", cancel);
    return () => {
      cancel();
      removeEventListener("popstate", cancel);
    };
  }, [fragment]);
}
