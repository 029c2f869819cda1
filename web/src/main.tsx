// Loads the library, and then shows the page.

import { render } from "preact";
import { App } from "./App";
import { messageOf } from "./engine/library";
import { loadCore } from "./engine/modules";
import { cannotRun, showFailure } from "./failures";

function show(): void {
  const root = document.getElementById("app") as HTMLElement;
  const starting = [...root.children];
  root.replaceChildren();
  try {
    render(<App />, root);
  } catch (error) {
    root.replaceChildren(...starting);
    showFailure(cannotRun("main.js", messageOf(error)));
  }
}

loadCore().then(show, (error: unknown) => showFailure(messageOf(error)));
