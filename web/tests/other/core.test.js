// The core of the page, in the engines that are not Chromium's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { FAILURES } from "../failures.js";
import { serve } from "../server.js";
import { ENGINES, excuseFor, start } from "./engines.js";
import { eventually } from "./webdriver.js";

const SIX = "v=1&start=a8&treasures=a2,b1,b2,b3,c4,e6";
const PAR_ROUTE = "c7 e6 d4 b3 c1 a2 c3 b1 d2 c4 b2";

const { home, close } = await serve();
after(close);

const square = (name) => `//*[@data-square="${name}"]`;
const button = (name) =>
  `//button[normalize-space()="${name}" or @aria-label="${name}"][not(@aria-disabled="true")]`;

function says(browser, pattern, role = "status") {
  const read = (role) =>
    [...document.querySelectorAll(`[role=${role}]`)].map((node) => node.textContent).join("\n");
  return eventually(async () => assert.match(await browser.run(read, role), pattern));
}

const CORE = {
  async "the home page solves its example"({ browser }) {
    await browser.open(`${home}index.html`);
    await says(browser, /Proven shortest/);
    assert.doesNotMatch(await browser.run(() => document.body.textContent), /damaged/);
  },

  async "a click changes the puzzle, and its link restores it"({ browser }) {
    await browser.open(`${home}index.html#v=1&treasures=c7`);
    await says(browser, /\b1 move/);
    await browser.click(square("e6"));
    await says(browser, /\b2 moves/);
    const link = await eventually(async () => {
      const href = await browser.run(() => location.href);
      assert.match(href, /e6/);
      return href;
    });
    await browser.open(link);
    await says(browser, /\b2 moves/);
  },

  async "the six treasures are solved, and then played"({ browser }) {
    await browser.open(`${home}index.html#${SIX}`);
    await says(browser, /11 moves\s*Proven shortest\s*4 routes/);
    await browser.click(button("Play it"));
    await eventually(async () => assert.match(await browser.run(() => location.hash), /view=play/));
    for (const name of PAR_ROUTE.split(" ")) await browser.click(square(name));
    await says(browser, /Solved in 11/);
  },

  async "the diagram and the puzzle download"({ browser, folder }) {
    await browser.open(`${home}index.html#${SIX}`);
    await says(browser, /11 moves/);
    await browser.run(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    const saved = (name) => readFileSync(join(folder, name), "utf8");
    await browser.click(button("Diagram"));
    await eventually(() => assert.match(saved("puzzle.svg"), /^<svg.*<\/svg>\s*$/s));
    await browser.click(button("JSON"));
    const { treasures } = await eventually(() => JSON.parse(saved("puzzle.json")));
    assert.deepEqual(treasures.toSorted(), ["a2", "b1", "b2", "b3", "c4", "e6"]);
  },

  async "a worksheet prints as its pages alone"({ browser, engine }) {
    await browser.open(`${home}index.html#view=print`);
    await says(browser, /2 pages/);
    await eventually(async () => {
      const drawn = () =>
        [...document.querySelectorAll(".pages img")].map((i) => i.naturalWidth > 0);
      assert.deepEqual(await browser.run(drawn), [true, true]);
    });
    // WebDriver can't answer the print dialog.
    await browser.run(() => {
      window.print = () => document.body.setAttribute("data-printed", "");
    });
    await browser.click(button("Print"));
    await eventually(async () =>
      assert.ok(await browser.run(() => "printed" in document.body.dataset)),
    );
    await (engine.name === "Firefox" ? checkPdf : checkPrintStyles)(browser);
  },
};

async function checkPdf(browser) {
  const margin = { top: 0, bottom: 0, left: 0, right: 0 };
  const pdf = await browser.post("print", { page: { width: 21, height: 29.7 }, margin });
  const text = execFileSync("pdftotext", ["-", "-"], {
    input: Buffer.from(pdf, "base64"),
  }).toString();
  assert.equal(text.match(/\f/g).length, 2);
  assert.doesNotMatch(text, /Print or save|Explore/);
}

/** WebKit's driver makes no PDF, so the rules for paper are applied to the screen. */
async function checkPrintStyles(browser) {
  const shown = await browser.run(() => {
    for (const { media } of document.styleSheets[0].cssRules) {
      if (media?.mediaText === "print") media.mediaText = "all";
    }
    const widths = [...document.querySelectorAll(".pages img")].map(({ width }) => width);
    const shares = widths.map((width) => Math.round((10 * width) / document.body.clientWidth) / 10);
    // biome-ignore lint/performance/useDomNodeTextContent: only the text that is shown counts.
    return { text: document.body.innerText.trim(), shares };
  });
  assert.deepEqual(shown, { text: "", shares: [1, 1] });
}

for (const engine of ENGINES) {
  test(engine.name, { skip: excuseFor(engine) }, async (context) => {
    const { browser, folder } = await start(engine, home, context);
    for (const [name, check] of Object.entries(CORE)) {
      await context.test(name, () => check({ browser, folder, engine }));
    }
    for (const { name, fragment, faults, role, message } of FAILURES) {
      await context.test(name, async (context) => {
        const server = await serve(faults);
        context.after(server.close);
        await browser.open(`${server.home}index.html#${fragment}`);
        await says(browser, message, role);
      });
    }
  });
}
