// Loads the library and the language, and then shows the page.

import { render } from "preact";
import { App } from "./App";
import { messageOf } from "./engine/library";
import { fetchWords, loadCore } from "./engine/modules";
import { cannotRun, showFailure } from "./failures";
import { speak, t } from "./language";
import { LANGUAGES, preferredLanguage } from "./preference";

/** Gives a warning, if English has had to stand in. */
async function loadWords(): Promise<string | undefined> {
  const language = preferredLanguage();
  try {
    speak(await fetchWords(language));
    return undefined;
  } catch (error) {
    if (language === "en") throw error;
    speak(await fetchWords("en"));
    return t("language-not-loaded", { language: LANGUAGES[language] });
  }
}

function show(warning?: string): void {
  const root = document.getElementById("app") as HTMLElement;
  const starting = [...root.children];
  root.replaceChildren();
  try {
    render(<App warning={warning} />, root);
  } catch (error) {
    root.replaceChildren(...starting);
    showFailure(cannotRun("main.js", messageOf(error)));
  }
}

Promise.all([loadWords(), loadCore()]).then(
  ([warning]) => show(warning),
  (error: unknown) => showFailure(messageOf(error)),
);
