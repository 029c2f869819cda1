// What is known of the puzzle that is being set.

import type { VNode } from "preact";
import type { Progress } from "../engine/hooks";
import type { Solution } from "../engine/jobs";
import type { Counts, Setup } from "../engine/types";
import { t } from "../language";
import { ownMoves } from "../line";
import { grouped, pluralForm, sentence } from "../words";

type Badge = "proven" | "not-proven" | "improving" | "stopped";
type Wording = [headline: string, badge: Badge | null, detail: string];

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
      {badge && (
        <span class={badge === "proven" ? "badge good" : "badge"}>{t(`result-${badge}`)}</span>
      )}
      <p class={error ? "wrong" : undefined}>{detail}</p>
    </div>
  );
}

function forcedWording(setup: Setup, { output, isDone }: Progress<Solution>): Wording {
  if (output?.status === "unreachable") {
    return [t("result-not-forced"), null, sentence(output.reason ?? "")];
  }
  if (!output?.steps[0]) {
    const moves = output?.lowerBound ?? 0;
    const bound = moves > 1 ? t("result-forced-at-least", { moves }) : "";
    return isDone
      ? [t("result-nothing-found"), "stopped", bound]
      : [t("result-solving"), null, bound];
  }
  const moves = ownMoves(setup, output.steps.length);
  const headline = t("result-forced", { goal: setup.goal, moves });
  const keys = output.keys.map(({ text }) => text);
  const [key] = keys;
  if (output.status !== "optimal" || !key)
    return [headline, isDone ? "not-proven" : "improving", ""];
  const detail =
    keys.length === 1
      ? t("result-key", { key })
      : t("result-cook", { number: keys.length, keys: keys.join(", ") });
  return [headline, "proven", detail];
}

function wording(setup: Setup, { output, isDone }: Progress<Solution>, error?: string): Wording {
  if (error) return [t("no-answer"), null, error];
  if (output?.status === "unreachable") {
    return [t("result-no-route"), null, sentence(output.reason ?? "")];
  }
  if (!output || output.status === "unknown") {
    return isDone
      ? [t("result-none-found"), "stopped", t("result-too-large")]
      : [t("result-solving"), null, ""];
  }
  const moves = t("moves", { moves: output.steps.length });
  if (output.status === "feasible") {
    const bound = t("result-at-least", { moves: output.lowerBound });
    return [moves, isDone ? "not-proven" : "improving", bound];
  }
  if (output.steps.length === 0) {
    return [moves, null, t(setup.goal === "collect" ? "result-no-stars" : "result-met")];
  }
  const uncounted = t(isDone ? "result-uncounted" : "result-counting");
  return [moves, "proven", output.counts ? countWords(output.counts) : uncounted];
}

function countWords({ routes, orders }: Counts): string {
  const ofRoutes = { routes: grouped(routes), routesForm: pluralForm(routes) };
  if (!orders) return t("result-routes", ofRoutes);
  const ofOrders = { orders: grouped(orders), ordersForm: pluralForm(orders) };
  return t("result-routes-and-orders", { ...ofRoutes, ...ofOrders });
}
