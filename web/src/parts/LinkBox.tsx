// A link to pass on, by the clipboard or by hand.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "./controls";

/** `link` is missing while it is being made. */
export function LinkBox({ label, link = "" }: { label: string; link?: string }): VNode {
  const [copy, setCopy] = useState<{ link: string; isDone: boolean }>();
  const copyLink = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopy({ link, isDone: true });
    } catch {
      setCopy({ link, isDone: false });
    }
  };
  return (
    <div class="link-box">
      <label class="field">
        {label}
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button isMain isOff={!link} onClick={copyLink}>
        {t("homework-copy")}
      </Button>
      <p class="note said" aria-live="polite">
        {copy?.link === link && t(copy.isDone ? "homework-copied" : "homework-no-clipboard")}
      </p>
    </div>
  );
}
