// A page that can't load says why.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { button, choose, findChromium, SIX, says, square } from "./browser.js";
import { FAILURES } from "./failures.js";
import { serve } from "./server.js";

const browser = await chromium.launch({ executablePath: findChromium() });
after(() => browser.close());

async function open(context, url) {
  const page = await browser.newPage();
  context.after(() => page.close());
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  return page;
}

async function visit(context, faults, fragment = SIX) {
  const { home, close } = await serve(faults);
  context.after(close);
  return open(context, `${home}index.html#${fragment}`);
}

for (const { name, fragment, faults, role, message } of FAILURES) {
  test(name, async (context) => {
    const page = await visit(context, faults, fragment);
    await page.getByRole(role).filter({ hasText: message }).waitFor();
  });
}

test("a worker that was missing is tried again at the next change", async (context) => {
  const faults = { "worker.js": null };
  const page = await visit(context, faults);
  await says(page, "worker.js did not load");
  delete faults["worker.js"];
  await square(page, "c7").click();
  await says(page, "Proven shortest");
});

test("without the extras, what needs them says so, and tries again", async (context) => {
  const faults = { "extras.wasm": null };
  const page = await visit(context, faults);
  const missing = page.getByText("extras.wasm did not load");
  await says(page, "4 routes");
  await button(page, "Diagram").click();
  await missing.waitFor();
  await page.getByRole("link", { name: "Play" }).click();
  await says(page, "extras.wasm did not load");
  await page.getByRole("link", { name: "Explore" }).click();
  await says(page, "Moves from d4");
  await choose(page, "Tour");
  await says(page, "extras.wasm did not load");
  delete faults["extras.wasm"];
  await square(page, "c7").click();
  await says(page, "A tour from c7");
});

test("Coins says so when its words are missing, and tries again", async (context) => {
  const faults = { "coins-en.ftl": null };
  const page = await visit(context, faults, "view=coins");
  await page.getByRole("alert").filter({ hasText: "coins-en.ftl did not load" }).waitFor();
  delete faults["coins-en.ftl"];
  await button(page, "Try again").click();
  await says(page, "They can");
});

test("a paste waits for the extras, and keeps what is typed meanwhile", async (context) => {
  const page = await visit(context, {});
  const held = new Promise((resolve) => page.route("**/extras.wasm", resolve));
  await page.getByText("Paste a puzzle").click();
  await page.locator("textarea").fill("N..\n..x\n...");
  await button(page, "Open").click();
  await page.getByText("Opening…").waitFor();
  await page.getByLabel("Title").fill("Week 3");
  await (await held).continue();
  await says(page, /^1 move/);
  assert.equal(await page.getByLabel("Title").inputValue(), "Week 3");
});

test("opened from a folder, the page asks for a web server", async (context) => {
  const page = await open(context, new URL("../dist/index.html", import.meta.url).href);
  await page.getByRole("alert").filter({ hasText: "must come from a web server" }).waitFor();
});
