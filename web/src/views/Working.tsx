// How a board of coins is read, and how the flip follows by XOR: a column for each region.

import type { VNode } from "preact";
import type { CoinWorking } from "../engine/types";
import { t } from "../language";

interface Props {
  working: CoinWorking;
  /** Left out for the prisoner who doesn't know it. */
  keyCoin?: number;
  /** Whether the deal is won, so that no flip is left to work out. */
  isOver: boolean;
  lit?: number;
  onLight: (bit: number | undefined) => void;
}

export function Working({ working, keyCoin, isOver, lit, onLight }: Props): VNode {
  const bits = working.regions.map((_, bit) => bit).reverse();
  const row = (name: string, cell: (bit: number) => number | undefined, total?: number): VNode => (
    <tr>
      <th scope="row">{name}</th>
      {bits.map((bit) => (
        <td key={bit} class={bit === lit ? "on" : undefined}>
          {cell(bit)}
        </td>
      ))}
      <td class="total">{total !== undefined && `= ${total}`}</td>
    </tr>
  );
  const binary = (name: string, number: number): VNode =>
    row(name, (bit) => (number >> bit) & 1, number);
  const hasFlip = keyCoin !== undefined && !isOver;
  return (
    <div class="workings">
      <table class="working">
        <thead>
          <tr>
            <th scope="row">{t("working-region")}</th>
            {bits.map((bit) => (
              <th key={bit} scope="col">
                <button
                  type="button"
                  class="button"
                  aria-label={t("working-region-worth", { worth: 2 ** bit })}
                  aria-pressed={bit === lit}
                  onClick={() => onLight(bit === lit ? undefined : bit)}
                >
                  {2 ** bit}
                </button>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {row(t("working-heads"), (bit) => working.regions[bit]?.heads)}
          {binary(t("working-odd"), working.reads)}
          {keyCoin !== undefined && binary(t("working-key"), keyCoin)}
        </tbody>
        <tfoot>{hasFlip && binary(t("working-flip"), working.flip)}</tfoot>
      </table>
      <p class="note">
        {t("working-reading")} {hasFlip && t("working-flipping")}
      </p>
    </div>
  );
}
