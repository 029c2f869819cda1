// A worksheet's pages. The screen shows one at a time, and the printer gets them all.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../language";
import { Button } from "../parts/controls";
import { svgUrl } from "../parts/Figures";

interface Props {
  /** Each page as SVG. */
  pages: string[];
  /** From 0. */
  shown: number;
}

export function Pages(props: Props & { paper: string; isStale: boolean }): VNode {
  const urls = useMemo(() => props.pages.map(svgUrl), [props.pages]);
  useLayoutEffect(() => {
    document.body.classList.add("has-pages");
    return () => document.body.classList.remove("has-pages");
  }, []);
  return (
    <div class={`pages ${props.paper.toLowerCase()} ${props.isStale ? "stale" : ""}`}>
      {urls.map((url, at) => (
        <img
          key={`${at + 1}`}
          class={at === props.shown ? "shown" : undefined}
          src={url}
          alt={t("print-page", { page: at + 1 })}
        />
      ))}
    </div>
  );
}

export function Pager({ pages, shown, onTurn }: Props & { onTurn: (to: number) => void }): VNode {
  return (
    <div class="pager">
      <Button
        label={t("print-previous-page")}
        isOff={shown === 0}
        onClick={() => onTurn(shown - 1)}
      >
        ‹
      </Button>
      <span aria-live="polite">
        {pages.length > 0 && t("print-page-of", { page: shown + 1, pages: pages.length })}
      </span>
      <Button
        label={t("print-next-page")}
        isOff={shown + 1 >= pages.length}
        onClick={() => onTurn(shown + 1)}
      >
        ›
      </Button>
    </div>
  );
}
