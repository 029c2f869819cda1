// A setter's tools on the page: holes for a unique route, a free start, and a tour's end.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, choose, clickAll, launch, SCREENS, SIX, says, square } from "./browser.js";

const { visit, close } = await launch();
after(close);

const labelOf = (page, name) => square(page, name).getAttribute("aria-label");

test("a button adds the fewest holes, and Undo takes them away", () =>
  visit(
    `${SIX}&title=Six`,
    async (page) => {
      await says(page, "4 routes");
      await button(page, "Make unique").click();
      await page.getByText(/by 2 holes, on \w+ and \w+, which is proven fewest/).waitFor();
      await says(page, /11 moves\D*1 route/);
      await button(page, "Undo").click();
      await says(page, "4 routes");
      assert.equal(await page.getByText("proven fewest").count(), 0);
      assert.equal(await page.locator(".title").textContent(), "Six");
    },
    SCREENS.phone,
  ));

test("a puzzle that no holes can mend is told why, in the reader's language", () =>
  visit(
    "v=1&piece=king&treasures=a7,b8",
    async (page) => {
      await button(page, "Eindeutig machen").click();
      await page.getByText(/Löcher helfen nicht.*Zwilling/).waitFor();
    },
    { locale: "de" },
  ));

test("a free start is set, kept in the address, and stepped through", () =>
  visit("v=1&start=a8&treasures=e6,b3", async (page) => {
    await says(page, "4 moves");
    await page.getByLabel("Start anywhere").check();
    await says(page, "2 moves");
    await page.waitForURL((url) => /v=2.*start=any/.test(url.hash));
    assert.equal(await labelOf(page, "a8"), "a8");
    await page.getByRole("slider").fill("1");
    await page.locator('[aria-label$="knight"][data-square]').waitFor();
    await page.getByLabel("Start anywhere").uncheck();
    await says(page, "4 moves");
  }));

test("a player puts the piece down, changes the square, and makes par", () =>
  visit("view=play&v=2&start=any&treasures=e6,b3", async (page) => {
    await says(page, "Choose a square to start from");
    await clickAll(page, "h8");
    await says(page, "or another one to start from");
    await clickAll(page, "b3 d4");
    await page.waitForURL((url) => url.hash.includes("played=b3-d4"));
    await page.reload();
    await clickAll(page, "e6");
    await says(page, /Solved in 2 moves/);
  }));

test("a tour's end is chosen on the board", () =>
  visit("view=explore&show=tour&v=1&start=a1&treasures=", async (page) => {
    await choose(page, "Finish");
    await clickAll(page, "h8");
    await says(page, /No tour from a1 to h8.*colour/);
    await clickAll(page, "h1");
    await says(page, /A tour from a1 to h1\s*In 63 moves/);
    await page.waitForURL((url) => url.hash.includes("end=h1"));
    await page.reload();
    await page.getByRole("slider").fill("63");
    await page.locator('[data-square="h1"][aria-label*="64"]').waitFor();
  }));
