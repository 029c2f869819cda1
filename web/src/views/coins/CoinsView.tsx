// The prisoners' coins: a lesson in steps, then practice, a game for two, and handouts.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../language";
import { Button, Select } from "../../parts/controls";
import { Frame, UndoRedo } from "../../parts/Frame";
import { WithWords } from "../../parts/WithWords";
import { opened } from "../../state/deal";
import { useSlice, useStore } from "../../state/hooks";
import { isInLesson, type Kind, LESSON_STEPS, PLANS, STEPS, type Step } from "../../state/steps";
import { colour, count } from "./cubes";
import { handouts, useHandout } from "./handouts";
import { first, second } from "./prisoners";
import type { Scene, Table } from "./scene";
import { binary, free, noise, story } from "./showing";
import { together } from "./together";

const SCENES: Record<Kind, (table: Table) => Scene> = {
  story,
  first,
  second,
  colour,
  count,
  binary,
  noise,
  together,
  free,
  handouts,
};

function entryOf(step: Step, at: number): [Step, string] {
  const title = t(`coins-title-${step}`);
  return [step, isInLesson(step) ? `${at + 1}. ${title}` : title];
}

/** Every step fills the same frame, so Back and Next stay in their places and keep the focus. */
function Steps(): VNode {
  const store = useStore();
  const [deal, change] = useSlice("coins");
  const { step } = deal;
  const [lit, light] = useState<number>();
  const [isHiding, setHiding] = useState(false);
  const handout = useHandout(deal);
  const amend: Table["amend"] = (deal) => store.amend("coins", deal);
  const table = { deal, change, amend, lit, light, isHiding, setHiding, handout };
  const scene = SCENES[PLANS[step].kind](table);

  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  useLayoutEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    light(undefined);
    scrollTo(0, 0);
    // What was pressed may have gone with the step before.
    if (document.activeElement === document.body) heading.current?.focus();
  }, [step]);

  const at = STEPS.indexOf(step);
  const [before, after] = [STEPS[at - 1], STEPS[at + 1]];
  const go = (to: Step | undefined): void => to && change(opened(to, deal));
  const isBrief = !isInLesson(step) || step === "sixty-four";
  return (
    <Frame
      kind={`coins ${isBrief ? "brief" : ""} ${scene.hasWorking ? "worked" : ""}`}
      lead={
        <div class="result" aria-live="polite" aria-atomic="true">
          <div class="headline">
            <h2 ref={heading} tabIndex={-1}>
              {t(`coins-title-${step}`)}
            </h2>
            {isInLesson(step) && (
              <span class="note">
                {t("coins-place", { number: at + 1, all: LESSON_STEPS.length })}
              </span>
            )}
          </div>
          <p>{t(`coins-text-${step}`)}</p>
        </div>
      }
      stage={scene.stage}
      strip={
        <div class="telling">
          <p role="status" class={`say ${scene.outcome ?? ""}`}>
            {scene.said}
          </p>
          {scene.tools}
        </div>
      }
      actions={
        <>
          <Button isOff={!before} onClick={() => go(before)}>
            {t("coins-back")}
          </Button>
          <div class="row">{scene.action}</div>
          <div class="row">
            {scene.renew && <Button onClick={scene.renew}>{t("coins-new")}</Button>}
          </div>
          <Button isMain={isInLesson(step)} isOff={!after} onClick={() => go(after)}>
            {t("play-next")}
          </Button>
        </>
      }
    >
      <div class="fields">
        <Select
          label={t("coins-go-to")}
          value={step}
          options={STEPS.map(entryOf)}
          onChange={(to) => go(to as Step)}
        />
      </div>
      {scene.side}
      <div class="row">
        <UndoRedo />
      </div>
    </Frame>
  );
}

export function CoinsView(): VNode {
  return (
    <WithWords topic="coins">
      <Steps />
    </WithWords>
  );
}
