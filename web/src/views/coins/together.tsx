// Two people as the prisoners, on one device. No move can be undone, since that would show the
// second player the key and the flip.

import { coinWorking } from "../../engine/coins";
import { t } from "../../language";
import { Button } from "../../parts/controls";
import { type Deal, dealt, flipped } from "../../state/deal";
import { CoinBoard } from "./CoinBoard";
import { Sizes } from "./prisoners";
import type { Scene, Table } from "./scene";
import { Regions } from "./Working";

function ending({ key, tried }: Deal, reads: number): Pick<Scene, "said" | "outcome"> {
  if (tried === key) {
    return { said: t(reads === key ? "together-won" : "together-lucky", { key }), outcome: "good" };
  }
  if (reads === key) return { said: t("together-misread", { key }), outcome: "bad" };
  return { said: t("together-misflipped", { key, reads }), outcome: "bad" };
}

export function together(table: Table): Scene {
  const { deal, amend, lit, light } = table;
  const { turn, key, tried } = deal;
  const working = coinWorking(deal.coins);
  const isOver = turn === "second" && tried !== undefined;
  const press = (coin: number): void => {
    if (turn === "first") amend(flipped(deal, coin));
    else if (!isOver) amend({ ...deal, tried: coin });
  };
  const handOver = (): void => {
    light(undefined);
    amend({ ...deal, turn: turn === "first" ? "covered" : "second", tried: undefined });
  };
  const isWaiting = turn === "covered" || (turn === "first" && tried !== undefined);
  const said = t(turn === "first" && isWaiting ? "together-flipped" : `together-${turn}`, { key });
  // The board is made anew after the cover, so its cursor is not left on the flipped coin.
  const stage =
    turn === "covered" ? (
      <p class="cover">{t("together-cover")}</p>
    ) : (
      <CoinBoard
        working={working}
        keyCoin={turn === "first" || isOver ? key : undefined}
        ringed={tried}
        lit={lit}
        onPress={press}
      />
    );
  return {
    stage,
    ...(isOver ? ending(deal, working.reads) : { said }),
    tools: <Regions {...table} working={working} />,
    action: (
      <Button isMain={isWaiting} isOff={!isWaiting} onClick={handOver}>
        {t(turn === "first" ? "together-hide" : "together-show")}
      </Button>
    ),
    renew: () => amend(dealt(deal)),
    side: <Sizes deal={deal} onChange={amend} />,
  };
}
