// A board of coins, numbered row by row from 0.

import type { VNode } from "preact";
import type { Square } from "../engine/types";
import { t } from "../language";
import { Board } from "../parts/Board";
import { allSquares, centreOf } from "../squares";
import { type Deal, isWon, sideOf } from "../state/deal";

interface Props {
  deal: Deal;
  /** The coins of the region that is lit. */
  lit?: number[];
  onPress: (coin: number) => void;
}

export function CoinBoard({ deal, lit, onPress }: Props): VNode {
  const { coins, tried } = deal;
  const key = deal.role !== "second" || isWon(deal) ? deal.key : undefined;
  const side = sideOf(deal);
  const squares = allSquares(side, side);
  const face = (coin: number): "heads" | "tails" => (coins[coin] === "1" ? "heads" : "tails");
  const label = (square: Square): string => {
    const coin = squares.indexOf(square);
    const marks = [coin === key && t("coin-key"), lit?.includes(coin) && t("coin-lit")];
    return [t(`coin-${face(coin)}`, { coin }), ...marks.filter(Boolean)].join(", ");
  };
  const draw = (square: Square, coin: number): VNode => (
    <g key={square} transform={`translate(${centreOf(square, side)})`}>
      {lit?.includes(coin) && <rect class="lit" x={-50} y={-50} width={100} height={100} />}
      <g
        key={face(coin)}
        opacity={lit && !lit.includes(coin) ? 0.3 : 1}
        class={`coin ${face(coin)}`}
      >
        <circle r={36} />
        <text>{coin}</text>
      </g>
      {coin === tried && <circle class="ring" r={44} />}
      {coin === key && (
        <g class="key" transform="translate(29 29)">
          <circle r={17} />
          <path d="M-2 2l10-10m-3 3 4 4M-5 9.5a4.5 4.5 0 1 1 .1 0" />
        </g>
      )}
    </g>
  );
  return (
    <Board
      files={side}
      ranks={side}
      name={t("coins-board")}
      isBare
      label={label}
      onPress={(square) => onPress(squares.indexOf(square))}
    >
      {squares.map(draw)}
    </Board>
  );
}
