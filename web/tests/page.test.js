// The page, used as a person uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import {
  button,
  choose,
  clickAll,
  drag,
  launch,
  SCENES,
  SCREENS,
  SIX,
  says,
  square,
} from "./browser.js";

const { visit, close, served } = await launch();
after(close);

const PAR_ROUTE = "c7 e6 d4 b3 c1 a2 c3 b1 d2 c4 b2";
const address = (page, part) => page.waitForURL((url) => url.hash.includes(part));
const labelOf = (page, name) => square(page, name).getAttribute("aria-label");

test("the six treasures take 11 moves, in under 500 kB", () =>
  visit(SIX, async (page) => {
    await says(page, /11 moves\s*Proven shortest\s*4 routes/);
    const bytes = [...served.values()].reduce((sum, size) => sum + size);
    assert.ok(served.has("exchequer.wasm") && bytes <= 500_000, `${bytes} bytes`);
    assert.ok(!served.has("extras.wasm"));
  }));

test("the route follows clicks and drags, and its link restores the puzzle", () =>
  visit("v=1&treasures=", async (page) => {
    await clickAll(page, "c7");
    await says(page, /^1 move/);
    await drag(page, "c7", "e6");
    await says(page, /^2 moves/);
    await choose(page, "Hole");
    await drag(page, "b6", "c7");
    await says(page, "can't reach the treasure on e6");
    await button(page, "Undo").click();
    await clickAll(page, "c7");
    await page.getByLabel("Return to start").check();
    await says(page, /^8 moves/);
    await address(page, "v=1&start=a8&treasures=e6&blocked=c7&end=start");
    await page.reload();
    await says(page, /^8 moves/);
    assert.equal(await labelOf(page, "c7"), "c7, hole");
    await button(page, "Step forward").click();
    assert.equal(await labelOf(page, "b6"), "b6, knight");
  }));

test("a guard makes it an exercise", () =>
  visit("v=1&treasures=e6", async (page) => {
    await page.getByRole("radio", { name: "Guard" }).click();
    await clickAll(page, "b8");
    await says(page, /^4 moves/);
    await address(page, "fen=Np6/8/8/8/8/8/8/8&treasures=e6&safety=strict");
  }));

test("pasted text opens, or says what is wrong", () =>
  visit("", async (page) => {
    await page.getByText("Paste a puzzle").click();
    const texts = [
      ["N . .\n. . .\n. x .", /^1 move/],
      ['[FEN "N7/8/4p3/8/2p5/1p6/pp6/1p6 w - - 0 1"]', /^11 moves/],
      ["https://example.org/index.html#v=1&treasures=e6", /^2 moves/],
    ];
    for (const [text, answer] of texts) {
      await page.locator("textarea").fill(text);
      await button(page, "Open").click();
      await says(page, answer);
    }
    await page.locator("textarea").fill("N ? x");
    await button(page, "Open").click();
    await page.getByText("unknown character, '?'").waitFor();
  }));

test("a puzzle is played to par by mouse, and its link hides the answer", () =>
  visit(`view=play&${SIX}`, async (page) => {
    await page.getByText("Par 11").waitFor();
    assert.equal(await page.locator(".disc, .moves").count(), 0);
    assert.equal(await page.getByRole("button", { name: /legal move/ }).count(), 2);
    await clickAll(page, "a7");
    await says(page, "a knight doesn't move that way");
    await drag(page, "a8", "b6");
    await button(page, "Undo").click();
    await clickAll(page, PAR_ROUTE);
    await says(page, "Solved in 11 moves. That is par");
  }));

test("a puzzle is played to par by keyboard", () =>
  visit(`view=play&${SIX}`, async (page) => {
    const focused = () => page.evaluate(() => document.activeElement.dataset.square);
    for (let tabs = 0; tabs < 12 && !(await focused()); tabs++) await page.keyboard.press("Tab");
    for (const to of PAR_ROUTE.split(" ")) {
      const from = await focused();
      const axes = [
        ["ArrowLeft", "ArrowRight"],
        ["ArrowDown", "ArrowUp"],
      ];
      for (const [axis, keys] of axes.entries()) {
        const gap = to.charCodeAt(axis) - from.charCodeAt(axis);
        for (let n = 0; n < Math.abs(gap); n++) await page.keyboard.press(keys[+(gap > 0)]);
      }
      await page.keyboard.press("Enter");
    }
    await says(page, "That is par");
  }));

test("a long route is shown where it lost the par", () =>
  visit("view=play&v=1&treasures=e6,b3", async (page) => {
    await clickAll(page, "c7 e6 g5 f3 d2 b3");
    await says(page, /2 over par. Move 3, e6 to g5, lost the par; e6 to (d4|c5) keeps it/);
    await button(page, "Retry from move 3").click();
    assert.equal(await labelOf(page, "e6"), "e6, knight, chosen");
  }));

test("a team is played by touch, with a guard's reason and a promotion", () =>
  visit(
    "view=play&v=1&fen=8/P7/8/8/8/8/1p6/7R&treasures=b6&safety=strict",
    async (page) => {
      for (const name of ["h1", "a1"]) await square(page, name).tap();
      await says(page, "the pawn on b2 could capture the rook on a1");
      for (const name of ["a7", "a8"]) await square(page, name).tap();
      await button(page, "Knight").tap();
      await square(page, "b6").tap();
      await says(page, "Solved in 2 moves. That is par");
    },
    SCREENS.phone,
  ));

test("hints lead up the whole ladder, and the browser remembers", () =>
  visit("view=play", async (page) => {
    const status = page.getByRole("status");
    for (const rung of await page.locator(".ladder button").all()) {
      await rung.click();
      await page.getByRole("heading", { name: await rung.innerText() }).waitFor();
      await page.getByText(/^Par \d+$/).waitFor();
      while (!(await status.textContent()).startsWith("Solved")) {
        await button(page, "Hint").click();
        await says(page, "Try");
        const [, from, to] = (await status.textContent()).match(/Try (\w+) to (\w+)/);
        await clickAll(page, `${from} ${to}`);
      }
      await rung.getByLabel("2 of 3 stars").waitFor();
    }
    await page.reload();
    await page.locator(".ladder").waitFor();
    assert.equal(await page.getByLabel("2 of 3 stars").count(), 10);
  }));

test("a damaged link gives a message, and no other puzzle's answer", () => {
  const links = [
    ["v=1&treasures=a2,b", '"b" is not a square'],
    ["v=3&treasures=a2", 'version "3"'],
    ["treasures=a2", "no version"],
    ["v=1&treasures=j9", "off the 8x8 board"],
    ["view=play&v=1&treas", "no treasures"],
    ["view=pla", "no view"],
    ["view=play&v=1&treasures=e6&played=a8-a1", "played"],
    ['draft={"isChess":false,"files":"x"}', "draft"],
    ["v=1&fen=8/8/%E0%A4", "has 3 ranks"],
  ];
  return visit(SIX, async (page) => {
    await says(page, "Proven shortest");
    for (const [fragment, cause] of links) {
      await page.goto(new URL(`#${fragment}`, page.url()).href);
      await page.getByRole("alert").filter({ hasText: cause }).waitFor();
      assert.equal(await page.getByRole("status").count(), 0);
    }
    await page.reload();
    await page.getByRole("alert").waitFor();
    await button(page, "Go on without it").click();
    await says(page, /^11 moves/);
  });
});

test("markup in a title stays text", () => {
  const title = `<img src=x onerror="alert(1)"> & </text><script>é`;
  return visit(`${SIX}&title=${encodeURIComponent(title)}`, async (page) => {
    assert.equal(await page.locator(".title").textContent(), title);
    await button(page, "Play it").click();
    await page.getByRole("heading", { name: title }).waitFor();
    assert.equal(await page.locator('main [src="x"], main script').count(), 0);
    await page.getByRole("link", { name: "Print" }).click();
    const texts = await page.getByAltText("Page 1").evaluate(({ src }) => {
      const svg = decodeURIComponent(src.slice(src.indexOf(",") + 1));
      const nodes = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text");
      return [...nodes].map((node) => node.textContent);
    });
    assert.ok(texts.join(" ").startsWith(title), texts[0]);
  });
});

test("the diagram downloads with or without its route", () =>
  visit(SIX, async (page) => {
    for (const [name, hasRoute] of [
      ["Diagram", false],
      ["With route", true],
    ]) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
      const svg = readFileSync(await file.path(), "utf8");
      assert.deepEqual([svg.startsWith("<svg"), svg.includes("11 moves")], [true, hasRoute]);
    }
  }));

test("the page works on while a long search runs, which gives way to a change", async () => {
  const lines = readFileSync(new URL("../../cases/large.jsonl", import.meta.url), "utf8");
  const cases = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const link = ({ board, start, treasures }) =>
    `v=1&board=${board}&start=${start}&treasures=${treasures}`;
  const sized = (size) => cases.findLast(({ treasures }) => treasures.length === size);
  await visit(link(sized(300)), (page) =>
    says(page, new RegExp(`^${sized(300).expect.moves} moves\\s*Proven`)),
  );
  // This one takes far longer than the test does, so nothing here depends on the machine's speed.
  await visit(link(sized(1000)), async (page) => {
    await says(page, /Improving…\s*The shortest takes at least/);
    await page.getByLabel("Title").fill("Still here");
    await page.locator(".title").filter({ hasText: "Still here" }).waitFor();
    assert.equal(await page.getByRole("status").getAttribute("aria-busy"), "true");
    await button(page, "Clear").click();
    await says(page, /^0 moves/);
  });
});

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`every view fits a ${screen} and has no serious axe findings`, async () => {
    for (const [name, [fragment, prepare]] of Object.entries(SCENES)) {
      const inspect = async (page) => {
        await prepare(page);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        assert.deepEqual(
          serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
          [],
        );
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(width <= options.viewport.width, `${name} is ${width} wide`);
      };
      await visit(fragment, inspect, options);
    }
  });
}

const argument = (page) => page.getByRole("list", { name: "The argument" });

test("Set says why no route is shorter, follows a change, and gives a checked certificate", () =>
  visit(SIX, async (page) => {
    await page.getByText("Why no fewer?").click();
    await argument(page).getByText("1 + 5 × 2 = 11 moves").waitFor();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download certificate").click(),
    ]);
    assert.equal(JSON.parse(readFileSync(await file.path(), "utf8")).lower_bound, 11);
    await page.getByText("Valid: 11 moves, and no route is shorter").waitFor();
    await square(page, "b2").click();
    await argument(page).getByText("= 10").waitFor();
  }));

test("a game gives the reason for its par only once it is over", () =>
  visit(`view=play&${SIX}`, async (page) => {
    await page.getByText("Par 11").waitFor();
    assert.equal(await page.getByText("Why no fewer?").count(), 0);
    await clickAll(page, PAR_ROUTE);
    await page.getByText("Why no fewer?").click();
    await argument(page).getByText("= 11 moves").waitFor();
  }));

test("an exercise says that it has no explanation", () =>
  visit(SCENES.exercise[0], async (page) => {
    await page.getByText("Why no fewer?").click();
    await page.getByText("There are no explanations for chess exercises").waitFor();
  }));
