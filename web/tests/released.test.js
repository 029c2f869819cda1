// The addresses that each release gave out, and the progress that it stored. See released/.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { button, clickAll, launch, says } from "./browser.js";

const RECORD = new URL("../../released/", import.meta.url);
const RELEASES = readdirSync(RECORD).filter((name) => /^\d/.test(name));
assert.ok(RELEASES.length > 0);

const { visit, close } = await launch();
after(close);

const currentView = (page) => page.locator('nav [aria-current="page"]').textContent();
const parameters = (fragment) => new URLSearchParams(fragment.replace(/^#/, ""));

/** Opens an address afresh in the same profile, which is quicker than a new visit. */
async function open(page, fragment) {
  await page.goto(new URL(`#${fragment}`, page.url()).href);
  await page.reload();
  await page.locator("main").waitFor();
}

async function assertSameMeaning(page, { link, title, means, answer }) {
  const view = parameters(link).get("view") ?? "set";
  assert.equal((await currentView(page)).toLowerCase(), view, link);
  assert.equal(await page.getByRole("alert").count(), 0, link);
  assert.ok((await page.title()).includes(title ?? ""), link);
  if (view === "play") {
    await page.getByText(`Par ${answer.moves}`, { exact: true }).waitFor();
    assert.equal(await page.locator(".disc, .moves").count(), 0, `${link} shows its answer`);
    return;
  }
  const par = means.forced ? ` in ${answer.moves}\\b` : `^${answer.moves} move`;
  if (view === "set") await says(page, new RegExp(par));
  // The link to the Set view holds the puzzle as the page has understood it, with no pairs.
  const held = parameters(await page.locator("nav a").first().getAttribute("href"));
  for (const [key, value] of Object.entries(means)) {
    if (key === "coords") continue;
    assert.equal(held.get(key), String(value), `${key} of ${link}`);
  }
}

/** Runs in the page: whether the link to the current view has all of these parameters. */
function holds(state) {
  const link = document.querySelector('nav [aria-current="page"]');
  const held = new URLSearchParams(link?.hash.slice(1));
  return [...new URLSearchParams(state)].every(([key, value]) => held.get(key) === value);
}

const store = (page, items) =>
  page.evaluate((items) => Object.assign(localStorage, items) && null, items);

/** A record repeats the one before it, and a page is slow to open, so each thing is asked once. */
const asked = new Set();
const isNew = (question) => !asked.has(String(question)) && asked.add(String(question));

for (const release of RELEASES) {
  const read = (name) => readFileSync(new URL(`${release}/${name}`, RECORD), "utf8");
  const record = JSON.parse(read("page.json"));
  const { storage, stars, addresses, homework, result, language } = record;
  const views = Object.entries(record.views).filter(isNew);
  const links = read("links.jsonl").trim().split("\n").filter(isNew);

  test(`the addresses of ${release} open the same views`, () =>
    visit("", async (page) => {
      for (const [fragment, view] of views) {
        await open(page, fragment);
        assert.equal(await currentView(page), view, fragment);
      }
    }));

  test(`the links of ${release} open the same puzzles`, () =>
    visit("", async (page) => {
      for (const line of links.map((text) => JSON.parse(text))) {
        await open(page, line.link);
        await assertSameMeaning(page, line);
      }
    }));

  test(`the ladder's progress from ${release} is shown, and outlasts a new medal`, () =>
    visit("", async (page) => {
      await store(page, storage);
      const openRung = (id) => open(page, `view=play&rung=${id}&v=1&treasures=c7`);
      const medal = page.locator('button[aria-current="true"] .medal');

      const [improved] = Object.entries(stars).find(([, count]) => count < 3);
      await openRung(improved);
      await page.getByText("Par 1", { exact: true }).waitFor();
      await clickAll(page, "c7");
      await medal.locator(".won").nth(2).waitFor();

      for (const [id, count] of Object.entries({ ...stars, [improved]: 3 })) {
        await openRung(id);
        await medal.waitFor();
        assert.equal(await medal.locator(".won").count(), count, id);
      }
    }));

  // The first release recorded no more.
  if (!addresses) continue;

  test(`the addresses of ${release} hold the same state`, () =>
    visit("", async (page) => {
      for (const [fragment, state] of Object.entries(addresses).filter(isNew)) {
        await page.goto(new URL(`#${fragment}`, page.url()).href);
        await page.waitForFunction(holds, state).catch(() => assert.fail(fragment));
        assert.equal(await page.getByRole("alert").count(), 0, fragment);
      }
    }));

  test(`homework that was begun in ${release} can be finished`, () =>
    visit("", async (page) => {
      await store(page, homework.storage);
      await open(page, homework.address);
      await page.getByText(/^Par \d+$/).waitFor();
      await clickAll(page, homework.left);
      await says(page, "That is par");
    }));

  test(`a result link of ${release} is marked the same`, () =>
    visit(result.address, async (page) => {
      await page.getByRole("table").waitFor();
      const saving = page.waitForEvent("download");
      await button(page, "Download CSV").click();
      const text = readFileSync(await (await saving).path(), "utf8");
      assert.deepEqual(text.trim().split("\r\n"), result.csv);
    }));

  test(`the language that was chosen in ${release} is kept`, () =>
    visit("", async (page) => {
      await store(page, language.storage);
      await open(page, "");
      await page.locator(`html[lang="${language.code}"]`).waitFor();
    }));
}
