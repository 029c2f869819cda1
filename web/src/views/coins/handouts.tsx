// Handouts for a class, with their key, to print or save as a PDF.

import { useState } from "preact/hooks";
import type { HandoutForm } from "../../engine/coins";
import { useJob } from "../../engine/hooks";
import { t } from "../../language";
import { Button, Select, Whole } from "../../parts/controls";
import { HANDOUT_SIZES, MAX_EXERCISES, sizesOf } from "../../state/coins";
import type { Deal } from "../../state/deal";
import { PAPERS } from "../../state/sheet";
import { freshSeed } from "../../state/slice";
import { Pager, Pages } from "../Pages";
import type { Handout, Scene, Table } from "./scene";

export function useHandout({ step, handout }: Deal): Handout {
  const made = useJob("handout", step === "handouts" ? handout : undefined);
  const [turned, turn] = useState(0);
  const { output: pages = [], isDone, error } = made;
  return { pages, isDone, error, shown: Math.max(0, Math.min(turned, pages.length - 1)), turn };
}

export function handouts({ deal, change, handout }: Table): Scene {
  const { pages, shown, turn, isDone, error } = handout;
  const form = deal.handout;
  const set = (part: Partial<HandoutForm>, run?: string): void =>
    change({ ...deal, handout: { ...form, ...part } }, run);
  return {
    stage: <Pages pages={pages} shown={shown} paper={form.paper} isStale={!isDone} />,
    said: error ?? t(isDone ? "handout-ready" : "handout-making"),
    outcome: error ? "bad" : undefined,
    tools: <Pager pages={pages} shown={shown} onTurn={turn} />,
    action: (
      <Button isMain isOff={!isDone || !!error} onClick={() => print()}>
        {t("print-print")}
      </Button>
    ),
    renew: () => set({ seed: freshSeed() }),
    side: (
      <div class="panel">
        <div class="fields">
          <Select
            label={t("handout-coins")}
            value={form.sizes.join()}
            options={HANDOUT_SIZES.map((list) => [list, sizesOf(list).join(", ")])}
            onChange={(list) => set({ sizes: sizesOf(list) })}
          />
          <Whole
            label={t("handout-exercises")}
            value={form.exercises}
            most={MAX_EXERCISES}
            onChange={(exercises) => set({ exercises }, "exercises")}
          />
          <Select
            label={t("print-paper")}
            value={form.paper}
            options={PAPERS.map((paper) => [paper, paper])}
            onChange={(paper) => set({ paper })}
          />
        </div>
        <p class="note">{t("print-pdf")}</p>
      </div>
    ),
  };
}
