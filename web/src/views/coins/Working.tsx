// The working, with a column for each region in the order of the digits.

import type { VNode } from "preact";
import type { Region, Working } from "../../engine/coins";
import { t } from "../../language";
import type { Table } from "./scene";

type Lighting = Pick<Table, "lit" | "light"> & { working: Working };

/** A number, as the regions that its coin lies in. */
export interface Row {
  name: string;
  number: number;
  /** Whether the adding up is left to the reader. */
  isAsked?: boolean;
}

/** A number as a sum of worths, such as 8 + 4 + 1. */
export function sumOf({ regions }: Working, number: number): string {
  const own = regions.filter(({ coins }) => coins.includes(number));
  return own.map(({ worth }) => worth).join("\u00a0+\u00a0") || "0";
}

export function digitsOf({ regions }: Working, number: number): number[] {
  return regions.map(({ coins }) => Number(coins.includes(number)));
}

/** It shows where the region lies and what it is worth, and lights it on the board. */
function RegionButton({ region, working, lit, light }: Lighting & { region: Region }): VNode {
  const { columns, faces } = working;
  const { worth, coins } = region;
  const rows = faces.length / columns;
  const cell = (coin: number): string => `M${coin % columns} ${Math.floor(coin / columns)}h1v1h-1z`;
  return (
    <button
      type="button"
      class="button region"
      aria-label={t("working-region-worth", { worth })}
      aria-pressed={worth === lit}
      onClick={() => light(worth === lit ? undefined : worth)}
    >
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <rect width={columns} height={rows} />
        <path d={coins.map(cell).join("")} />
      </svg>
      {worth}
    </button>
  );
}

/** The regions alone, for one who does the working unaided. */
export function Regions(props: Lighting): VNode {
  return (
    <div class="row">
      {props.working.regions.map((region) => (
        <RegionButton key={region.worth} region={region} {...props} />
      ))}
    </div>
  );
}

export function WorkingTable(props: Lighting & { rows: Row[]; hasHeads?: boolean }): VNode {
  const { working, lit, rows, hasHeads = true } = props;
  const { regions } = working;
  // The lesson comes to binary digits only after four coins.
  const answer = (digit: number): string | number =>
    regions.length > 2 ? digit : t(digit ? "working-yes" : "working-no");
  const line = (name: string, cells: (string | number)[], total?: string): VNode => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {regions.map(({ worth }, at) => (
        <td key={worth} class={worth === lit ? "on" : undefined}>
          {cells[at]}
        </td>
      ))}
      <td class="total">{total}</td>
    </tr>
  );
  const numbered = ({ name, number, isAsked }: Row): VNode =>
    line(name, digitsOf(working, number).map(answer), `= ${isAsked ? "?" : number}`);
  const heads = regions.map((region) => region.heads);
  return (
    <div class="workings">
      <table class="working">
        <thead>
          <tr>
            <th scope="row">{t("working-worth")}</th>
            {regions.map((region) => (
              <th key={region.worth} scope="col">
                <RegionButton region={region} {...props} />
              </th>
            ))}
            <td class="total" />
          </tr>
        </thead>
        <tbody>
          {hasHeads && line(t("working-heads"), heads)}
          {rows.map(numbered)}
        </tbody>
      </table>
    </div>
  );
}
