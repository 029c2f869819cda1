// The layout that the views share. Its first four parts are in view together on a phone, and each
// keeps its size whatever it holds, so that no control moves from under a finger.

import type { ComponentChildren, VNode } from "preact";
import { t } from "../language";
import { useStore } from "../state/hooks";
import { Button } from "./controls";

interface Props {
  /** The task, or the answer: a heading, and about three short lines. */
  lead: ComponentChildren;
  /** The board, in a square. */
  stage: ComponentChildren;
  /** One row of tools, or about three lines of verdict if it `isTall`. */
  strip: ComponentChildren;
  isTall?: boolean;
  /** The classes of a view that shares the height out in its own way. */
  kind?: string;
  /** One row of up to four buttons. */
  actions: ComponentChildren;
  /** The rest, which a phone scrolls to. */
  children?: ComponentChildren;
}

export function Frame({ lead, stage, strip, isTall, kind = "", actions, children }: Props): VNode {
  return (
    <div class={`view ${isTall ? "tall" : kind}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, which a keyboard must reach */}
      <section class="lead" tabIndex={0}>
        {lead}
      </section>
      <section class="stage">{stage}</section>
      <section class="strip">{strip}</section>
      <section class="actions">{actions}</section>
      <section class="side">{children}</section>
    </div>
  );
}

/** Undo and redo, for the view that is showing. */
export function UndoRedo(): VNode {
  const store = useStore();
  const { past, future } = store.timelines[store.view];
  return (
    <>
      <Button isOff={past.length === 0} onClick={() => store.undo(store.view)}>
        {t("undo")}
      </Button>
      <Button isOff={future.length === 0} onClick={() => store.redo(store.view)}>
        {t("redo")}
      </Button>
    </>
  );
}
