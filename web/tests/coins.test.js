// The Coins view, by touch on a phone: the lesson, practice, two players and handouts.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, choose, launch, SCREENS, says } from "./browser.js";

const { visit, close, served } = await launch();
after(close);

const onPhone = (fragment, act) => visit(`view=coins&${fragment}`, act, SCREENS.phone);
const coin = (page, number) =>
  page.getByRole("button", { name: new RegExp(`^(Coin|Place) ${number},`) });
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const address = (page, part) => page.waitForURL((url) => url.hash.includes(part));
const totals = (page) => page.locator(".working tbody .total").allTextContents();
const corners = (page) => page.locator(".cube button");

async function coinsWith(page, mark) {
  await page.getByRole("grid").waitFor();
  const coins = page.getByRole("button", { name: mark });
  const labels = await coins.evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")));
  return labels.map((label) => +label.match(/\d+/));
}

const heads = (page) => coinsWith(page, /, heads/);
const keys = (page) => coinsWith(page, /, key/);
const reading = async (page) => (await heads(page)).reduce((xor, number) => xor ^ number, 0);

/** Plays the first prisoner without fault, and gives the coin that was flipped. */
async function flipRightly(page) {
  const [key] = await keys(page);
  const flip = (await reading(page)) ^ key;
  await coin(page, flip).tap();
  assert.equal(await reading(page), key);
  return flip;
}

async function winAsFirst(page) {
  await flipRightly(page);
  await says(page, "both free");
}

/** Each step's heading, and what a reader does there. */
const LESSON = {
  "The prisoners’ coins": async (page) => assert.deepEqual(await keys(page), [42]),
  "Two coins": async (page) => {
    await coin(page, 0).tap();
    await says(page, "would name 0, not 1");
    await winAsFirst(page);
  },
  "The harmless flip": async (page) => {
    await coin(page, 1).tap();
    await says(page, "Which flip changes nothing?");
    assert.equal(await flipRightly(page), 0);
  },
  "A plan as a colouring": async (page) => {
    await says(page, "Every board has a neighbour of each colour");
    await button(page, "tails tails, colour 0, has a neighbour of each colour").tap();
    await says(page, "2 of 4");
  },
  "Three coins": async (page) => {
    for (const [at, colour] of [..."00112200"].entries()) {
      for (let taps = 0; taps <= colour; taps++) await corners(page).nth(at).tap();
    }
    await says(page, /4 of 8.*press Next/);
    await button(page, "heads tails tails, colour 0, has a neighbour of each colour").waitFor();
    await button(page, "tails heads tails, colour 1, has no neighbour of colour 2").waitFor();
  },
  "Why three must fail": async (page) => {
    await corners(page).nth(0).tap();
    await corners(page).nth(7).tap();
    await says(page, "2 × 3 = 6. That is too few");
    await corners(page).nth(1).tap();
    await says(page, "3 × 3 = 9. That is too many");
  },
  "Four coins": async (page) => {
    assert.deepEqual(await page.locator(".region").allTextContents(), ["2", "1"]);
    await button(page, "Region worth 2").tap();
    assert.deepEqual(await coinsWith(page, /lit region/), [2, 3]);
    assert.deepEqual([await keys(page), await totals(page)], [[], ["", "= ?"]]);
    await coin(page, await reading(page)).tap();
    await says(page, "both free");
  },
  "Choosing the flip": async (page) => {
    assert.deepEqual(await coinsWith(page, /lit region/), []);
    assert.deepEqual(await totals(page), ["", "= 1", "= 3", "= ?"]);
    await winAsFirst(page);
    assert.deepEqual(await totals(page), ["", "= 3", "= 3"]);
  },
  "Sixteen coins": async (page) => {
    await coin(page, 11).tap();
    await says(page, "Coin 11 is 1011 in binary. Its regions are worth 8 + 2 + 1");
    await coin(page, 0).tap();
    await says(page, "harmless");
  },
  "The flip for sixteen": winAsFirst,
  "Sixty-four coins": winAsFirst,
  "Seven coins": async (page) => {
    const before = await heads(page);
    await button(page, "Place 0, no coin").tap();
    await says(page, "both free");
    assert.deepEqual(await heads(page), before);
  },
  "A message that mends": async (page) => {
    assert.equal(await reading(page), 0);
    for (const number of [1, 2, 3, 4, 5, 6, 7]) {
      await coin(page, number).tap();
      await says(page, `The board names ${number}.`);
    }
  },
  "Find the error": async (page) => {
    const error = await reading(page);
    await coin(page, error ^ 1).tap();
    await says(page, "Not that one");
    await coin(page, error).tap();
    await says(page, "mended");
  },
};

/** Runs in the page: the parts whose words are cut off. */
function cutOff() {
  const isCut = (part) =>
    part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
  const parts = [...document.querySelectorAll(".lead, .say, .strip, .workings, .button")];
  return parts.filter(isCut).map((part) => part.textContent);
}

test("the lesson can be followed to its end, and Next never moves", () =>
  onPhone("", async (page) => {
    const next = button(page, "Next");
    const place = await next.boundingBox();
    assert.ok(place.y + place.height <= SCREENS.phone.viewport.height);
    for (const [name, follow] of Object.entries(LESSON)) {
      await heading(page, name);
      await follow(page);
      assert.deepEqual([await next.boundingBox(), await page.evaluate(cutOff)], [place, []], name);
      await next.tap();
    }
    await heading(page, "Be the first prisoner");
    assert.ok(served.has("coins-en.ftl") && !served.has("extras.wasm"));
  }));

test("Back returns to a step as it was left, and the keyboard keeps its place", () =>
  onPhone("step=three", async (page) => {
    await corners(page).nth(2).press("Enter");
    await button(page, "Next").press("Enter");
    await heading(page, "Why three must fail");
    await page.keyboard.press("Enter");
    await address(page, "step=four");
    await page.goBack();
    await heading(page, "Why three must fail");
    await page.goBack();
    await page.getByRole("button", { name: /^tails heads tails, colour 0/ }).waitFor();
    await page.goForward();
    await heading(page, "Why three must fail");
  }));

test("an address with a role opens that part, and a damaged one says why", () =>
  onPhone("role=learn&coins=0110&key=2", async (page) => {
    const go = (fragment) => page.goto(new URL(`#view=coins&${fragment}`, page.url()).href);
    await says(page, "names 3, but the key is under coin 2");
    await choose(page, "Hide the key");
    await coin(page, 0).tap();
    await button(page, "Flip 3").tap();
    await says(page, "names 0, so the second prisoner finds the key");

    await go("role=first&coins=0110&key=3&tried=1&working=true");
    await says(page, "both free");
    await go("role=second&coins=0110&tried=3");
    await says(page, "under coin 3. You are both free");
    for (const wrong of ["step=nine", "step=two&coins=0110", "step=square&colours=0120"]) {
      await go(wrong);
      const value = wrong.split("=").at(-1);
      await page.getByRole("alert").getByText(`can't be “${value}”`).waitFor();
    }
  }));

/** Presses Hint for each hint in turn, and checks that none has the answer in it. */
async function assertHints(page, hints, answer) {
  for (const hint of hints) {
    await button(page, "Hint").tap();
    await says(page, hint);
    const said = await page.getByRole("status").textContent();
    assert.doesNotMatch(said, new RegExp(`\\b${answer}\\b`));
    assert.deepEqual(await page.evaluate(cutOff), []);
  }
}

test("the first prisoner's hints stop short of the answer, and a wrong flip is not made", () =>
  onPhone("step=first&coins=0110100000010001&key=9", async (page) => {
    await assertHints(page, ["Read the board first", "names 3", "2 + 1, and the key is 8 + 1"], 10);
    await coin(page, 6).tap();
    await says(page, "would name 5, not 9");
    assert.deepEqual(await heads(page), [1, 2, 4, 11, 15]);
    await page.getByLabel("Show the working").check();
    assert.deepEqual(await totals(page), ["", "= 3", "= 9", "= ?"]);
    await winAsFirst(page);
    await coin(page, 5).tap();
    assert.equal(await reading(page), 9);
    await choose(page, "8 × 8");
    await winAsFirst(page);
  }));

test("the last hint asks for no sum where the board names the key already", () =>
  onPhone("step=first&coins=0110100000010001&key=3", (page) =>
    assertHints(page, ["Read the board first", "names 3", "Which flip changes nothing?"], 0),
  ));

test("the second prisoner's hints and address do not give the key away", () =>
  onPhone("step=second&coins=0110100000010100", async (page) => {
    await assertHints(
      page,
      ["odd or even", "worth 8 has 2 heads. That is even", "2, 2, 2, 3"],
      "1(?!/)",
    );
    await button(page, "New").tap();
    const key = await reading(page);
    assert.deepEqual([await keys(page), page.url().includes("key")], [[], false]);
    await coin(page, key).tap();
    await coin(page, key ^ 1).tap();
    await says(page, `under coin ${key}. You are both free`);
  }));

test("two players see neither the key nor the flip after the hand-over", () =>
  onPhone("", async (page) => {
    const handOver = async () => {
      await button(page, "Hide").tap();
      await says(page, "press Show");
      assert.equal(await page.getByRole("grid").count(), 0);
      await button(page, "Show").tap();
    };
    await button(page, "Two players").tap();
    const [key] = await keys(page);
    assert.equal(await button(page, "Hide").getAttribute("aria-disabled"), "true");
    await flipRightly(page);
    await handOver();
    assert.deepEqual(await coinsWith(page, /, (key|chosen)/), []);
    assert.match(await page.locator('.board [tabindex="0"]').getAttribute("aria-label"), /^Coin 0/);
    await address(page, "turn=second");
    assert.doesNotMatch(page.url(), /key|tried/);

    await page.keyboard.press("Control+z");
    await heading(page, "The prisoners’ coins");
    await page.keyboard.press("Control+y");
    await address(page, "turn=second");
    await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
    await page.reload();
    await coin(page, key).tap();
    await says(page, `under coin ${key}. You are both free`);

    await button(page, "New").tap();
    const [other] = await keys(page);
    await coin(page, (await reading(page)) ^ other ^ 1).tap();
    await handOver();
    await coin(page, other ^ 1).tap();
    await says(page, `The flip was wrong: the board names ${other ^ 1}`);
  }));

test("a handout prints as its pages alone, with its key", () =>
  onPhone("step=handouts&sizes=7&exercises=3&seed=5", async (page) => {
    await says(page, "Ready to print");
    const sources = await page
      .locator(".pages img")
      .evaluateAll((all) => all.map(({ src }) => src));
    const pages = sources.map(decodeURIComponent);
    assert.match(pages[0], /Find the error/);
    assert.match(pages.at(-1), /Answer key/);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, pages.length);

    await page.getByLabel("Coins", { exact: true }).selectOption("4,16,64");
    await page.getByLabel("Exercises").fill("2");
    await says(page, "only 2 exercises");
    assert.equal(await button(page, "Print").getAttribute("aria-disabled"), "true");
  }));
