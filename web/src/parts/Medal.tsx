// Up to three stars.

import type { VNode } from "preact";
import { t } from "../language";

export function Medal({ stars }: { stars: number }): VNode {
  return (
    <span role="img" aria-label={t("medal", { stars })} class="medal">
      {[1, 2, 3].map((star) => (
        <i key={star} class={star <= stars ? "won" : undefined} />
      ))}
    </span>
  );
}
