// A board of coins, numbered row by row from 0.

import type { VNode } from "preact";
import type { Working } from "../../engine/coins";
import type { Square } from "../../engine/types";
import { t } from "../../language";
import { Board } from "../../parts/Board";
import { allSquares, centreOf } from "../../squares";

interface Props {
  working: Working;
  /** Left out while the key is hidden. */
  keyCoin?: number;
  ringed?: number;
  /** The worth of the region that is lit. */
  lit?: number;
  onPress: (coin: number) => void;
}

export function CoinBoard({ working, keyCoin, ringed, lit, onPress }: Props): VNode {
  const { faces, columns, regions } = working;
  const rows = faces.length / columns;
  const squares = allSquares(columns, rows);
  const region = regions.find(({ worth }) => worth === lit)?.coins;
  const label = (square: Square): string => {
    const coin = squares.indexOf(square);
    const marks = [
      coin === keyCoin && t("coin-key"),
      coin === ringed && t("coin-ringed"),
      region?.includes(coin) && t("coin-lit"),
    ];
    return [t(`coin-${faces[coin] ?? "none"}`, { coin }), ...marks.filter(Boolean)].join(", ");
  };
  const draw = (square: Square, coin: number): VNode => (
    <g key={square} transform={`translate(${centreOf(square, rows)})`}>
      {region?.includes(coin) && <rect class="lit" x={-50} y={-50} width={100} height={100} />}
      <g
        key={faces[coin]}
        opacity={region && !region.includes(coin) ? 0.3 : 1}
        class={`coin ${faces[coin]}`}
        font-size={columns > 4 ? 36 : 28}
      >
        <circle r={36} />
        <text>{coin}</text>
      </g>
      {coin === ringed && <circle class="ring" r={44} />}
      {coin === keyCoin && (
        <g class="key" transform={columns > 4 ? "translate(30 30) scale(1.2)" : "translate(29 29)"}>
          <circle r={17} />
          <path d="M-2 2l10-10m-3 3 4 4M-5 9.5a4.5 4.5 0 1 1 .1 0" />
        </g>
      )}
    </g>
  );
  return (
    <Board
      files={columns}
      ranks={rows}
      name={t("coins-board")}
      isBare
      label={label}
      onPress={(square) => onPress(squares.indexOf(square))}
    >
      {squares.map(draw)}
    </Board>
  );
}
