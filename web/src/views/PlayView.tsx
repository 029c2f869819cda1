// Choosing what to play: a puzzle from a link, a rung of the ladder, or homework.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useJob } from "../engine/hooks";
import { award, firstOpenRung, ladder, medals } from "../ladder";
import { t } from "../language";
import { Button } from "../parts/controls";
import { Frame } from "../parts/Frame";
import { gameOn } from "../state/game";
import { useSlice, useStore } from "../state/hooks";
import { HomeworkView } from "./HomeworkView";
import { Ladder } from "./Ladder";
import { Round } from "./Round";

export function PlayView(): VNode {
  const [{ homework }] = useSlice("play");
  return homework === undefined ? <Climb /> : <HomeworkView key={homework} code={homework} />;
}

function Climb(): VNode {
  const store = useStore();
  const [game, change] = useSlice("play");
  const [won, setWon] = useState(medals);
  const rungs = useMemo(ladder, []);
  const rung = rungs.find(({ id }) => id === game.rung);
  const { seed, setup } = game;
  const made = useJob(
    "generate",
    rung && seed !== undefined ? { wish: rung.wish, seed, number: 1 } : undefined,
  );
  const fresh = made.isDone ? made.output?.[0] : undefined;
  useLayoutEffect(() => {
    if (fresh) store.amend("play", { ...game, seed: undefined, setup: fresh });
  }, [fresh]);

  const earn = (medal: number): void => {
    if (rung && !award(rung.id, medal)) store.tell(t("ladder-no-storage"));
    setWon(medals());
  };
  const choose = (id: string): void => {
    change(gameOn(id));
    // On a phone the ladder is far below the board.
    scrollTo(0, 0);
  };
  const following = (): string =>
    rung ? (rungs[rungs.indexOf(rung) + 1] ?? rung).id : firstOpenRung();
  const side = (
    <>
      {rung && <Button onClick={() => choose(rung.id)}>{t("ladder-another")}</Button>}
      <Ladder present={rung?.id} won={won} onChoose={choose} />
    </>
  );
  if (!setup) {
    const news = (
      <p role="status" class={made.error ? "say bad" : "say"} aria-busy={!made.isDone}>
        {made.error ?? t("ladder-making")}
      </p>
    );
    return (
      <Frame isTall lead={<h2>{rung?.name}</h2>} stage={null} strip={news} actions={null}>
        {side}
      </Frame>
    );
  }
  return (
    <Round
      key={JSON.stringify([game.rung, setup])}
      setup={setup}
      title={game.title || rung?.name || t("ladder-your-puzzle")}
      task={rung?.task}
      onNext={() => change(gameOn(following()))}
      onFinish={earn}
    >
      {side}
    </Round>
  );
}
