// The prisoners' coins: a lesson, and practice as either prisoner.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { coinWorking, flipCoin } from "../engine/library";
import { t } from "../language";
import { Button, Choice, Toggle } from "../parts/controls";
import { Frame, UndoRedo } from "../parts/Frame";
import { afterTry, type Deal, dealt, isWon, type Role, SIDES, sideOf } from "../state/deal";
import { useSlice } from "../state/hooks";
import { CoinBoard } from "./CoinBoard";
import { Working } from "./Working";

/** What to say, and how it went. */
function telling(deal: Deal, reads: number): [string, string] {
  const { role, key, tried } = deal;
  if (role === "learn") {
    return reads === key
      ? [t("coins-learn-right", { reads }), "good"]
      : [t("coins-learn-wrong", { reads, key }), ""];
  }
  if (role === "first") {
    if (isWon(deal)) return [t("coins-first-right", { reads }), "good"];
    return tried === undefined
      ? [t("coins-first-task", { key }), ""]
      : [t("coins-first-wrong", { reads, key }), "bad"];
  }
  if (isWon(deal)) return [t("coins-second-right", { key }), "good"];
  return tried === undefined
    ? [t("coins-second-task"), ""]
    : [t("coins-second-wrong", { coin: tried }), "bad"];
}

export function CoinsView(): VNode {
  const [deal, change] = useSlice("coins");
  const [tool, setTool] = useState("flip");
  const [region, light] = useState<number>();
  const { role, coins, key, isHelped } = deal;
  const side = sideOf(deal);
  const isLesson = role === "learn";
  const working = coinWorking(coins, key);
  const [said, outcome] = telling(deal, working.reads);
  const showsWorking = isLesson || isHelped;
  const lit = showsWorking && region !== undefined ? working.regions[region]?.coins : undefined;

  const flip = (coin: number): void => change({ ...deal, coins: flipCoin(coins, coin) });
  const press = (coin: number): void => {
    if (!isLesson) change(afterTry(deal, coin));
    else if (tool === "key") change({ ...deal, key: coin });
    else flip(coin);
  };
  return (
    <Frame
      isTall
      lead={
        <div class="result">
          <div class="headline">
            <h2>{t("coins-heading")}</h2>
          </div>
          <p class="task">{t("coins-task")}</p>
        </div>
      }
      stage={<CoinBoard deal={deal} lit={lit} onPress={press} />}
      strip={
        <div class="telling">
          <p role="status" class={`say ${outcome}`}>
            {said}
          </p>
          <Choice
            label={t("coins-part")}
            value={role}
            options={[
              ["learn", t("coins-learn")],
              ["first", t("coins-first")],
              ["second", t("coins-second")],
            ]}
            onChange={(next) => change(dealt(side, next as Role, isHelped))}
          />
        </div>
      }
      actions={
        <>
          <UndoRedo />
          {isLesson ? (
            <Button isMain onClick={() => flip(working.flip)}>
              {t("coins-flip", { coin: working.flip })}
            </Button>
          ) : (
            <Toggle
              label={t("coins-help")}
              value={isHelped}
              onChange={(isHelped) => change({ ...deal, isHelped })}
            />
          )}
          <Button isMain={isWon(deal)} onClick={() => change(dealt(side, role, isHelped))}>
            {t("coins-deal")}
          </Button>
        </>
      }
    >
      <div class="coin-choices">
        <Choice
          label={t("coins-size")}
          value={`${side}`}
          options={SIDES.map((n) => [`${n}`, `${n} × ${n}`])}
          onChange={(n) => change(dealt(Number(n), role, isHelped))}
        />
        {isLesson && (
          <Choice
            label={t("click-does")}
            value={tool}
            options={[
              ["flip", t("coins-flip-tool")],
              ["key", t("coins-key-tool")],
            ]}
            onChange={setTool}
          />
        )}
      </div>
      {showsWorking && (
        <Working
          working={working}
          keyCoin={role === "second" ? undefined : key}
          isOver={isWon(deal)}
          lit={region}
          onLight={light}
        />
      )}
      {showsWorking && <p class="lesson">{t("coins-lesson", { side })}</p>}
    </Frame>
  );
}
