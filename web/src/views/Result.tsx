// What is known of the puzzle that is being set.

import type { VNode } from "preact";
import type { Progress } from "../engine/hooks";
import type { Solution } from "../engine/jobs";
import type { Setup } from "../engine/types";
import { ownMoves } from "../line";
import { counted, sentence } from "../words";

type Wording = [headline: string, badge: string, detail: string];

interface Props {
  setup: Setup;
  solving: Progress<Solution>;
  error?: string;
}

export function Result({ setup, solving, error = solving.error }: Props): VNode {
  const [headline, badge, detail] =
    setup.forced && !error ? forcedWording(setup, solving) : wording(setup, solving, error);
  return (
    <div
      role="status"
      class={solving.isStale ? "result stale" : "result"}
      aria-busy={!solving.isDone}
    >
      <h2>{headline}</h2>{" "}
      {badge && <span class={badge === "Proven shortest" ? "badge good" : "badge"}>{badge}</span>}
      <p class={headline === "No answer" ? "wrong" : undefined}>{detail}</p>
    </div>
  );
}

function forcedHeadline(goal: string, par: number): string {
  if (goal === "mate") return `Mate in ${par}`;
  return goal === "check" ? `Check in ${par}` : `Wins it in ${par}`;
}

function forcedWording(setup: Setup, { output, isDone }: Progress<Solution>): Wording {
  if (output?.status === "unreachable") return ["Not forced", "", sentence(output.reason ?? "")];
  if (!output?.steps[0]) {
    const least = output?.lowerBound ?? 0;
    const bound = least > 1 ? `It can't be forced in fewer than ${least} moves.` : "";
    return isDone ? ["Nothing found", "Stopped", bound] : ["Solving…", "", bound];
  }
  const headline = forcedHeadline(setup.goal, ownMoves(setup, output.steps.length));
  const keys = output.keys.map(({ text }) => text);
  if (output.status !== "optimal" || keys.length === 0) {
    return [headline, isDone ? "Not proven" : "Improving…", ""];
  }
  const detail =
    keys.length === 1
      ? `The only key is ${keys[0]}.`
      : `It has a cook, since ${keys.length} first moves are as quick: ${keys.join(", ")}.`;
  return [headline, "Proven shortest", detail];
}

function wording(setup: Setup, { output, isDone }: Progress<Solution>, error?: string): Wording {
  if (error) return ["No answer", "", error];
  if (output?.status === "unreachable") return ["No route", "", sentence(output.reason ?? "")];
  if (!output || output.status === "unknown") {
    return isDone
      ? ["No route found", "Stopped", "This is too large to search here."]
      : ["Solving…", "", ""];
  }
  const moves = counted(output.steps.length, "move");
  if (output.status === "feasible") {
    const bound = `The shortest takes at least ${output.lowerBound.toLocaleString("en")}.`;
    return [moves, isDone ? "Not proven" : "Improving…", bound];
  }
  if (output.steps.length === 0) {
    const isBare = setup.goal === "collect";
    return [moves, "", isBare ? "Choose a square to place a star." : "The goal is met already."];
  }
  const { counts } = output;
  const orders = counts?.orders ? `, in ${counted(counts.orders, "order")} of the stars` : "";
  const uncounted = isDone
    ? "There are too many stars or moves to count the routes here."
    : "Counting…";
  return [
    moves,
    "Proven shortest",
    counts ? `${counted(counts.routes, "route")} of that length${orders}.` : uncounted,
  ];
}
