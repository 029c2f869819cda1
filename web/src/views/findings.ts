// What exploring a board has shown, as a headline and its detail.

import type { Setup, Square, Tour } from "../engine/types";
import { t } from "../language";
import { sentence } from "../words";

export type Finding = [headline: string, detail: string];

export function distanceWords(table: Record<Square, number>, setup: Setup, to?: Square): Finding {
  const headline = t("distance-heading", { start: setup.start });
  if (to) {
    const moves = table[to];
    if (moves !== undefined) return [headline, t("distance-to", { square: to, moves })];
    const isHole = setup.blocked.includes(to);
    return [headline, t(isHole ? "distance-hole" : "distance-unreached", { square: to })];
  }
  const all = Object.values(table);
  const squares = setup.files * setup.ranks - setup.blocked.length - all.length;
  if (all.length === 1) return [headline, t("distance-no-move", { piece: setup.piece })];
  const reach = squares ? t("distance-some-missed", { squares }) : t("distance-all-reached");
  return [headline, `${reach} ${t("distance-furthest", { moves: Math.max(...all) })}`];
}

export function tourWords(tour: Tour | undefined, setup: Setup, seconds: number): Finding {
  const { start, end } = setup;
  const isClosed = setup.end === "start";
  switch (tour?.status) {
    case undefined:
      return [t("tour-searching"), t("tour-patience", { seconds })];
    case "stopped":
      return [t("tour-out-of-time"), t("tour-stopped", { seconds })];
    case "nowhere":
      return [t(isClosed ? "tour-none-closed" : "tour-none"), sentence(tour.reason)];
    case "notHere": {
      const other = tour.other ? ` ${t("tour-elsewhere", { square: tour.other })}` : "";
      return [t("tour-none-from", { start }), sentence(tour.reason) + other];
    }
    case "notThere":
      return [t("tour-none-between", { start, end }), sentence(tour.reason)];
    case "found": {
      const moves = tour.steps.length;
      if (!isClosed && end !== "any") {
        return [t("tour-between", { start, end }), t("tour-open", { moves })];
      }
      return [t("tour-from", { start }), t(isClosed ? "tour-closed" : "tour-open", { moves })];
    }
  }
}
