// A classic script that runs before the main module, to speak if that never does.

import { cannotRun, didNotLoad, showFailure, showStarting } from "./failures";

function report(why: string): void {
  // The failure may come before the line that is to show it.
  if (document.readyState !== "loading") showFailure(why);
  else addEventListener("DOMContentLoaded", () => showFailure(why));
}

function hear({ target, filename, message }: ErrorEvent): void {
  if (target === document.getElementById("module")) report(didNotLoad("main.js"));
  else if (/\/main\.js$/.test(filename)) report(cannotRun("main.js", message));
}

addEventListener("DOMContentLoaded", showStarting);
// An element's failure to load doesn't bubble, but it can be captured.
addEventListener("error", hear, true);
if (!("noModule" in HTMLScriptElement.prototype)) report(cannotRun("main.js", "no modules"));
