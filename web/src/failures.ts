// What the page says when a part of it won't load or run. Browsers of 2016 must be able to run this.

import oldest from "../browsers.json";
import { type Language, preferredLanguage } from "./preference";

/** The `boot-` messages, which the build puts here, since their files may be what failed to load. */
declare const BOOT_MESSAGES: Record<Language, Record<string, string>>;

function bootMessage<Id extends string>(id: Id, given: Record<string, string> = {}): string {
  const template = BOOT_MESSAGES[preferredLanguage()][id] ?? id;
  return template.replace(/\{ \$(\w+) \}/g, (_, name: string) => given[name] ?? "");
}

export function didNotLoad(file: string): string {
  return bootMessage(location.protocol === "file:" ? "boot-from-folder" : "boot-not-loaded", {
    file,
  });
}

/** A browser that is too old and a file that is damaged fail in the same way. */
export function cannotRun(file: string, detail: string): string {
  const names = Object.keys(oldest) as (keyof typeof oldest)[];
  const browsers = names.map((name) => `${name} ${oldest[name]}`).join(", ");
  return bootMessage("boot-too-old", { browsers, file, detail });
}

/** The line that stands for the page, unless the page or a failure has taken its place. */
function waitingLine(): HTMLElement | undefined {
  const line = document.getElementById("boot");
  return line && !line.hasAttribute("role") ? line : undefined;
}

export function showStarting(): void {
  const line = waitingLine();
  if (!line) return;
  line.lang = preferredLanguage();
  line.textContent = bootMessage("boot-starting");
}

export function showFailure(why: string): void {
  const line = waitingLine();
  if (!line) return;
  line.setAttribute("role", "alert");
  line.lang = preferredLanguage();
  line.textContent = bootMessage("boot-failed", { why });
}
