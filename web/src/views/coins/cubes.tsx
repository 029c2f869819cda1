// The steps in which a plan is a colouring.

import { BLANK, type Corner, judgeCube } from "../../engine/coins";
import { t } from "../../language";
import { opened } from "../../state/deal";
import { type Badge, Cube } from "./Cube";
import type { Scene, Table } from "./scene";

/** Gives a corner the next of these colours. */
function repaint({ deal, change }: Table, corner: number, palette: string[]): void {
  const next = (colour: string): string | undefined =>
    palette[(palette.indexOf(colour) + 1) % palette.length];
  const colours = [...deal.colours].map((colour, at) => (at === corner ? next(colour) : colour));
  change({ ...deal, colours: colours.join("") });
}

function verdict({ lacks, isLost }: Corner): Badge | undefined {
  if (lacks.length === 0) return { sign: "✓", words: t("cube-has-all"), isGood: true };
  if (!isLost) return undefined;
  return { sign: "✗", words: t("cube-lacks", { colours: lacks.join(", ") }), isGood: false };
}

function telling(corners: Corner[]): Pick<Scene, "said" | "outcome"> {
  const good = corners.filter(({ lacks }) => lacks.length === 0).length;
  if (good === corners.length) return { said: t("cube-works"), outcome: "good" };
  const score = t("cube-score", { good, all: corners.length });
  if (!corners.some(({ isLost }) => isLost)) return { said: score };
  const isGivenUp = corners.length > 4 && corners.every(({ colour }) => colour !== null);
  return { said: `${score} ${t(isGivenUp ? "cube-give-up" : "cube-lost")}`, outcome: "bad" };
}

export function colour(table: Table): Scene {
  const { deal, change } = table;
  const corners = judgeCube(deal.colours);
  const palette = corners.length > 4 ? ["0", "1", "2"] : ["0", "1"];
  return {
    stage: <Cube corners={corners} badge={verdict} onPress={(at) => repaint(table, at, palette)} />,
    ...telling(corners),
    renew: () => change(opened(deal.step)),
  };
}

/** The counting argument, with colour 0 alone. */
export function count(table: Table): Scene {
  const { deal, change } = table;
  const corners = judgeCube(deal.colours);
  const servers = ({ neighbours }: Corner): number =>
    neighbours.filter((at) => corners[at]?.colour === 0).length;
  const badge = (corner: Corner): Badge => {
    const number = servers(corner);
    return { sign: `${number}`, words: t("cube-served", { number }), isGood: number === 1 };
  };
  const coloured = corners.filter(({ colour }) => colour === 0).length;
  const served = corners.reduce((sum, corner) => sum + servers(corner), 0);
  const sum = t(served < corners.length ? "cube-too-few" : "cube-too-many", { coloured, served });
  return {
    stage: (
      <Cube corners={corners} badge={badge} onPress={(at) => repaint(table, at, ["0", BLANK])} />
    ),
    said: coloured === 0 ? t("cube-count") : sum,
    renew: () => change(opened(deal.step)),
  };
}
