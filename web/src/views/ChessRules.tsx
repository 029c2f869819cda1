// The rules of a chess position that is being set: who moves, who answers, and to what end.

import type { VNode } from "preact";
import { FORCEABLE, withForced } from "../editing";
import type { Setup, Side } from "../engine/types";
import { t } from "../language";
import { Choice, Select, Toggle, Whole } from "../parts/controls";
import { castlingOnOffer, passedOnOffer } from "../rights";

const MAX_WITHIN = 50;

const GOALS = ["collect", "check", "mate", "stalemate", "capture", "escape"] as const;
const SAFETIES = ["none", "protected", "strict"] as const;
const SIDES = ["w", "b"] as const;

interface Props {
  setup: Setup;
  set: (part: Partial<Setup>, run?: string) => void;
}

function goalsFor({ forced }: Setup): [string, string][] {
  const goals = GOALS.filter((goal) => !forced || FORCEABLE.includes(goal));
  return goals.map((goal) => [goal, t(forced && goal === "collect" ? "goal-win" : `goal-${goal}`)]);
}

function noteOn({ turn: side, forced, goal }: Setup): string {
  if (goal === "collect") return t(forced ? "rules-win-piece" : "rules-take-all", { side });
  return t(forced ? "rules-forced" : "rules-alone", { side });
}

export function ChessRules({ setup, set }: Props): VNode {
  return (
    <>
      <Choice
        label={t("rules-turn")}
        value={setup.turn}
        options={SIDES.map((side) => [side, t("rules-to-move", { side })])}
        onChange={(turn) => set({ turn: turn as Side })}
      />
      <Toggle
        label={t("rules-answers", { side: setup.turn })}
        value={setup.forced}
        onChange={(forced) => set(withForced(setup, forced))}
      />
      <div class="fields">
        <Select
          label={t("rules-goal")}
          value={setup.goal}
          options={goalsFor(setup)}
          onChange={(goal) => set({ goal })}
        />
        {setup.forced ? (
          <Whole
            label={t("rules-within")}
            value={setup.within}
            most={MAX_WITHIN}
            onChange={(within) => set({ within }, "within")}
          />
        ) : (
          <Select
            label={t("rules-attacks", { side: setup.turn })}
            value={setup.safety}
            options={SAFETIES.map((safety) => [safety, t(`safety-${safety}`)])}
            onChange={(safety) => set({ safety })}
          />
        )}
      </div>
      <p class="note">{noteOn(setup)}</p>
      <Rights setup={setup} set={set} />
    </>
  );
}

/** Only the rights that the men allow are offered. */
function Rights({ setup, set }: Props): VNode | null {
  const [letters, squares] = [castlingOnOffer(setup), passedOnOffer(setup)];
  if (letters.length + squares.length === 0) return null;
  const has = (letter: string): boolean => setup.castling.includes(letter);
  const allow = (letter: string, isOn: boolean): void =>
    set({ castling: letters.filter((one) => (one === letter ? isOn : has(one))).join("") });
  return (
    <div class="toggles">
      {letters.map((letter) => (
        <Toggle
          key={letter}
          label={t("rules-castling", { right: letter })}
          value={has(letter)}
          onChange={(isOn) => allow(letter, isOn)}
        />
      ))}
      {squares.map((square) => (
        <Toggle
          key={square}
          label={t("rules-en-passant", { square })}
          value={setup.passed === square}
          onChange={(isOn) => set({ passed: isOn ? square : "" })}
        />
      ))}
    </div>
  );
}
