// Playing either prisoner: in the lesson with the working, and in practice with hints.

import type { VNode } from "preact";
import { coinWorking, type Working } from "../../engine/coins";
import { t } from "../../language";
import { Button, Choice, Toggle } from "../../parts/controls";
import {
  type Deal,
  dealt,
  flipped,
  isWon,
  MAX_HINTS,
  opened,
  SIZES,
  unflipped,
} from "../../state/deal";
import { isInLesson } from "../../state/steps";
import { CoinBoard } from "./CoinBoard";
import type { Scene, Table } from "./scene";
import { Regions, type Row, sumOf, WorkingTable } from "./Working";

export function Sizes({ deal, onChange }: { deal: Deal; onChange: (deal: Deal) => void }): VNode {
  return (
    <Choice
      label={t("coins-size")}
      value={`${deal.coins.length}`}
      options={SIZES.map((size) => [`${size}`, `${Math.sqrt(size)} × ${Math.sqrt(size)}`])}
      onChange={(size) => onChange(dealt(deal, Number(size)))}
    />
  );
}

interface Part {
  /** The deal with no try in it. */
  untried: Deal;
  working: Working;
  rows: Row[];
  /** From the gentlest. None of them names the answer. */
  hints: string[];
  task: string;
}

/** What both prisoners have around the board. */
function aids(table: Table, part: Part): Omit<Scene, "stage"> {
  const { deal, change } = table;
  const { working, untried } = part;
  const { step, hint, isHelped } = deal;
  const renew = (): void => change(step === "zero" ? opened(step) : dealt(deal));
  const workingTable = <WorkingTable {...table} working={working} rows={part.rows} />;
  if (isInLesson(step)) {
    const hasWorking = working.regions.length > 1;
    return { said: part.task, renew, hasWorking, tools: hasWorking && workingTable };
  }
  const nextHint = (): void => change({ ...untried, hint: ((hint ?? 0) % MAX_HINTS) + 1 });
  const words = hint && !isHelped ? part.hints[hint - 1] : undefined;
  return {
    said: hint && words ? t("coins-hint", { number: hint, all: MAX_HINTS, words }) : part.task,
    renew,
    hasWorking: isHelped,
    tools: isHelped ? workingTable : <Regions {...table} working={working} />,
    action: (
      <Button isOff={isHelped || isWon(deal)} onClick={nextHint}>
        {t("play-hint")}
      </Button>
    ),
    side: (
      <>
        <Sizes deal={deal} onChange={change} />
        <Toggle
          label={t("coins-show-working")}
          value={isHelped}
          onChange={(isHelped) => change({ ...deal, isHelped })}
        />
      </>
    ),
  };
}

/** A wrong flip is ringed but not made, so that the working and the hints still hold. */
export function first(table: Table): Scene {
  const { deal, change, lit } = table;
  const { step, key, tried } = deal;
  const isOver = isWon(deal);
  const untried = unflipped(deal);
  const working = coinWorking(isOver ? deal.coins : untried.coins, key);
  const { reads, flip } = working;
  const [board, wanted] = [sumOf(working, reads), sumOf(working, key)];
  const differences = { name: t("working-differ"), number: flip, isAsked: true };
  const needsCoinZero = flip === 0 && step !== "seven";
  const scene = {
    ...aids(table, {
      untried,
      working,
      rows: [
        { name: t("working-odd"), number: reads },
        { name: t("working-key"), number: key },
        ...(isOver ? [] : [differences]),
      ],
      hints: [
        t("coins-first-hint-read"),
        t("coins-first-hint-key", { reads, key }),
        needsCoinZero ? t("coins-first-already") : t("coins-first-hint-compare", { board, wanted }),
      ],
      task: t(step === "seven" ? "coins-seven-task" : "coins-first-task", { key }),
    }),
    stage: (
      <CoinBoard
        working={working}
        keyCoin={key}
        ringed={tried}
        lit={lit}
        onPress={(coin) => isOver || change(flipped(deal, coin))}
      />
    ),
  };
  if (tried === undefined) return scene;
  if (isOver) return { ...scene, said: t("coins-first-right", { key }), outcome: "good" };
  if (needsCoinZero && isInLesson(step)) {
    return { ...scene, said: t("coins-first-already"), outcome: "bad" };
  }
  const said = t("coins-first-wrong", { reads: coinWorking(deal.coins).reads, key });
  return { ...scene, said, outcome: "bad" };
}

/** Finding the key, or the coin that flipped on the way, which is read in the same way. */
export function second(table: Table): Scene {
  const { deal, change, lit } = table;
  const { key, tried } = deal;
  const isOver = isWon(deal);
  const isError = deal.step === "error";
  const working = coinWorking(deal.coins);
  const { worth = 0, heads = 0 } = working.regions[0] ?? {};
  const counts = working.regions.map((region) => region.heads).join(", ");
  const scene = {
    ...aids(table, {
      untried: { ...deal, tried: undefined },
      working,
      rows: [{ name: t("working-odd"), number: key, isAsked: !isOver }],
      hints: [
        t("coins-second-hint-count"),
        t(heads % 2 ? "coins-second-hint-odd" : "coins-second-hint-even", { worth, heads }),
        t("coins-second-hint-all", { counts }),
      ],
      task: t(isError ? "coins-error-task" : "coins-second-task"),
    }),
    stage: (
      <CoinBoard
        working={working}
        keyCoin={isOver && !isError ? key : undefined}
        ringed={tried}
        lit={lit}
        onPress={(coin) => isOver || change({ ...deal, tried: coin })}
      />
    ),
  };
  if (tried === undefined) return scene;
  if (!isOver) return { ...scene, said: t("coins-second-wrong"), outcome: "bad" };
  const said = t(isError ? "coins-mended" : "coins-second-right", { coin: key });
  return { ...scene, said, outcome: "good" };
}
