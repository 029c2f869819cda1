// Bundles the page's scripts, styles and languages into dist, for the browsers of browsers.json.

import { writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { bootMessagesOf, downloadsOf, LANGUAGES } from "./catalogues.js";
import { TARGET } from "./compat/browsers.js";

const bootMessages = Object.fromEntries(LANGUAGES.map((code) => [code, bootMessagesOf(code)]));
const common = {
  bundle: true,
  minify: true,
  define: { BOOT_MESSAGES: JSON.stringify(bootMessages) },
  outdir: "dist",
  logLevel: "warning",
  // A pattern can't be rewritten, and by default is left to fail when it runs.
  logOverride: { "unsupported-regexp": "error" },
};

buildSync({
  ...common,
  entryPoints: {
    main: "src/main.tsx",
    worker: "src/engine/worker.ts",
    style: "src/styles/style.css",
  },
  format: "esm",
  target: TARGET,
});
// This one must run in the browsers that are too old for the rest.
buildSync({ ...common, entryPoints: ["src/boot.ts"], format: "iife", target: "es2015" });

for (const language of LANGUAGES) {
  for (const [name, text] of downloadsOf(language)) writeFileSync(`dist/${name}`, text);
}
