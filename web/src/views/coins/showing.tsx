// The steps that have nothing to get right or wrong.

import { coinWorking, flipCoin } from "../../engine/coins";
import { t } from "../../language";
import { Button, Choice } from "../../parts/controls";
import { dealt, opened } from "../../state/deal";
import { CoinBoard } from "./CoinBoard";
import { Sizes } from "./prisoners";
import type { Scene, Table } from "./scene";
import { digitsOf, sumOf, WorkingTable } from "./Working";

/** For those who have had the lesson. */
const SHORTCUTS = ["first", "together", "handouts"] as const;

export function story({ deal, change }: Table): Scene {
  const flip = (coin: number): void => change({ ...deal, coins: flipCoin(deal.coins, coin) });
  return {
    stage: <CoinBoard working={coinWorking(deal.coins)} keyCoin={deal.key} onPress={flip} />,
    said: t("coins-story-begin"),
    tools: (
      <div class="row">
        {SHORTCUTS.map((step) => (
          <Button key={step} onClick={() => change(opened(step))}>
            {t(`coins-skip-to-${step}`)}
          </Button>
        ))}
      </div>
    ),
  };
}

export function binary(table: Table): Scene {
  const { deal, change, lit } = table;
  const { tried: coin = 0 } = deal;
  const working = coinWorking(deal.coins);
  const [sum, digits] = [sumOf(working, coin), digitsOf(working, coin).join("")];
  const rows = [{ name: t("working-inside"), number: coin }];
  const choose = (tried: number): void => change({ ...deal, tried });
  return {
    stage: <CoinBoard working={working} ringed={coin} lit={lit} onPress={choose} />,
    said: t("coins-binary-coin", { coin, sum, digits }),
    hasWorking: true,
    tools: <WorkingTable {...table} working={working} rows={rows} hasHeads={false} />,
  };
}

/** A board that names 0, and the one coin that flips on the way. */
export function noise(table: Table): Scene {
  const { deal, change, lit } = table;
  const { coins, tried } = deal;
  const working = coinWorking(flipCoin(coins, tried ?? 0));
  const rows = [{ name: t("working-odd"), number: working.reads }];
  const flip = (coin: number): void =>
    change({ ...deal, tried: coin === tried ? undefined : coin });
  return {
    stage: <CoinBoard working={working} ringed={tried} lit={lit} onPress={flip} />,
    said: t("coins-mended", { coin: working.reads }),
    hasWorking: true,
    tools: <WorkingTable {...table} working={working} rows={rows} />,
  };
}

/** Any board and any key, with all of the working. */
export function free(table: Table): Scene {
  const { deal, change, lit, isHiding, setHiding } = table;
  const { coins, key } = deal;
  const working = coinWorking(coins, key);
  const { reads } = working;
  const flip = (coin: number): void => change({ ...deal, coins: flipCoin(coins, coin) });
  const hide = (key: number): void => change({ ...deal, key });
  const rows = [
    { name: t("working-odd"), number: reads },
    { name: t("working-key"), number: key },
    { name: t("working-differ"), number: working.flip },
  ];
  return {
    stage: <CoinBoard working={working} keyCoin={key} lit={lit} onPress={isHiding ? hide : flip} />,
    said: t(reads === key ? "coins-free-right" : "coins-free-wrong", { reads, key }),
    outcome: reads === key ? "good" : undefined,
    hasWorking: true,
    tools: <WorkingTable {...table} working={working} rows={rows} />,
    action: (
      <Button onClick={() => flip(working.flip)}>{t("coins-flip", { coin: working.flip })}</Button>
    ),
    renew: () => change(dealt(deal)),
    side: (
      <>
        <Sizes deal={deal} onChange={change} />
        <Choice
          label={t("click-does")}
          value={isHiding ? "key" : "flip"}
          options={[
            ["flip", t("coins-flip-tool")],
            ["key", t("coins-key-tool")],
          ]}
          onChange={(tool) => setHiding(tool === "key")}
        />
      </>
    ),
  };
}
