// What a step is given, and what it puts in each part of the view.

import type { ComponentChildren } from "preact";
import type { Deal } from "../../state/deal";

export interface Handout {
  /** Each as SVG. */
  pages: string[];
  shown: number;
  turn: (to: number) => void;
  isDone: boolean;
  error?: string;
}

export interface Table {
  deal: Deal;
  change: (deal: Deal, run?: string) => void;
  /** A change that can't be undone. */
  amend: (deal: Deal) => void;
  /** The worth of the region that is lit. */
  lit?: number;
  light: (worth: number | undefined) => void;
  /** Whether a press hides the key, where it may also flip a coin. */
  isHiding: boolean;
  setHiding: (isHiding: boolean) => void;
  handout: Handout;
}

export interface Scene {
  stage: ComponentChildren;
  /** What to do, or how it went. */
  said: string;
  outcome?: "good" | "bad";
  /** Under what is said: one row, or the working if it `hasWorking`. */
  tools?: ComponentChildren;
  hasWorking?: boolean;
  /** The step's own button. */
  action?: ComponentChildren;
  /** What the button New does. */
  renew?: () => void;
  side?: ComponentChildren;
}
