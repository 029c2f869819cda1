// Chess positions with every rule, and with a side that answers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  button,
  choose,
  clickAll,
  launch,
  MORPHY,
  MORPHY_FOR_BLACK,
  SCREENS,
  says,
  square,
} from "./browser.js";

const { visit, close } = await launch();
after(close);

const labelOf = (page, name) => square(page, name).getAttribute("aria-label");
const field = (page, name) => page.getByLabel(name, { exact: true });
const address = (page, part) =>
  page.waitForURL((url) => decodeURIComponent(url.hash).includes(part));
const held = async (page) =>
  decodeURIComponent(await page.locator('nav [aria-current="page"]').getAttribute("href"));
const corner = (page) => page.locator("[data-square]").first().getAttribute("data-square");
const playing = (fen, rules = "goal=mate") =>
  `view=play&v=2&fen=${encodeURIComponent(fen)}&${rules}&forced=true`;

async function tapAll(page, names) {
  for (const name of names.split(" ")) await square(page, name).tap();
}

async function paste(page, text) {
  if (!(await page.locator("textarea").isVisible())) await page.getByText("Paste a puzzle").click();
  await page.locator("textarea").fill(text);
  await button(page, "Open").click();
  await page.getByText("Opened.").waitFor();
}

test("a pasted FEN is taken at its word, and a link of version 1 is not", () =>
  visit("", async (page) => {
    await paste(page, "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2");
    await says(page, /Mate in 1.*The only key is Qh4#/);
    assert.equal(await corner(page), "h1");
    assert.match(await held(page), /^#v=2&fen=\S+ b KQkq - 0 1&goal=mate&forced=true$/);
    await field(page, "White may castle queenside").uncheck();
    await address(page, " b Kkq ");

    await paste(page, "index.html#v=1&fen=7k/8/8/8/8/8/8/R7%20b&goal=check");
    await says(page, /^1 move/);
    assert.equal(await corner(page), "a8");
    assert.equal(await held(page), "#v=1&fen=7k/8/8/8/8/8/8/R7&goal=check");
  }));

test("Set makes a goal forced, steps through its main line, and downloads it", () =>
  visit("v=1&fen=kbK5/pp6/1P6/8/8/8/8/R7", async (page) => {
    await field(page, "Black answers").check();
    await says(page, /Mate in 2.*The only key is Ra6\./);
    const line = await page
      .getByRole("list", { name: "The main line" })
      .getByRole("listitem")
      .allTextContents();
    assert.deepEqual([line.length, line[0]], [3, "1. Ra6"]);
    await button(page, "Step forward").click();
    assert.equal(await labelOf(page, "a6"), "a6, white rook");

    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "PGN").click()]);
    assert.match(readFileSync(await file.path(), "utf8"), /\[FEN "kbK5.*1\. Ra6/s);
    await field(page, "Most moves").fill("1");
    await says(page, "White can't force mate within 1 move.");
  }));

test("Set names a cook, and offers the goals of a series", () =>
  visit("v=2&fen=7k/8/6K1/8/8/8/8/RR6&goal=mate&forced=true", async (page) => {
    await says(page, "It has a cook, since 2 first moves are as quick: Ra8#, Rb8#.");
    await field(page, "Black answers").uncheck();
    await field(page, "Goal").selectOption("stalemate");
    await address(page, "goal=stalemate");
    await choose(page, "Black to move");
    await field(page, "Goal").selectOption("capture");
    await says(page, "No route");
    await address(page, " b - - 0 1&goal=capture&orthodox=true");
  }));

test("the star marks the one piece to be won", () =>
  visit("v=2&fen=q3k3/7p/8/3N4/8/8/8/4K3&goal=mate&forced=true&within=2", async (page) => {
    await field(page, "Goal").selectOption("Win a piece");
    await clickAll(page, "h7 a8");
    await says(page, /in 2.*The only key is Nc7\+/);
    assert.equal(await labelOf(page, "h7"), "h7, black pawn");
  }));

test("Black answers, Undo takes back the pair, and the address restores the game", () =>
  visit(
    `view=play&${MORPHY}`,
    async (page) => {
      await page.getByText("Par 2").waitFor();
      await tapAll(page, "a1 a6");
      await says(page, "Black answers");
      await button(page, "Undo").tap();
      assert.match(await labelOf(page, "a1"), /^a1, white rook/);
      assert.doesNotMatch(await held(page), /played/);

      await tapAll(page, "a1 a6");
      await says(page, "Black answers bxa6");
      await address(page, "played=a1-a6,b7-a6");
      await page.evaluate(() => sessionStorage.clear());
      await page.reload();
      await page.getByText("1 move made").waitFor();
      await button(page, "Hint").tap();
      await says(page, "Try b6 to b7: 1 move to go.");
      await tapAll(page, "b6 b7");
      await says(page, "Solved in 2 moves. That is par");
    },
    SCREENS.phone,
  ));

test("a turned board is played by keyboard, and a wrong move is told its refutation", () =>
  visit(`view=play&${MORPHY_FOR_BLACK}`, async (page) => {
    await page.getByRole("grid", { name: "Black is at the bottom" }).waitFor();
    await square(page, "a8").press("Enter");
    for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await says(page, /Ra4 loses the par: White refutes it with \w+/);
    await button(page, "Retry from move 1").click();
    await clickAll(page, "a8 a3");
    await says(page, "White answers bxa3");
    await clickAll(page, "b3 b2");
    await says(page, "That is par");
  }));

const TAPS = {
  castling: [playing("8/8/8/8/8/8/8/R3K2k w Q -", "goal=check"), "e1 c1", "d1, white rook"],
  "en passant": [playing("8/2k5/8/3pP3/8/8/8/K7 w - d6", "goal=check"), "e5 d6", "d5"],
  promotion: [playing("8/2P1k3/8/8/8/8/8/K7", "goal=check"), "c7 c8", "c8, white knight", "Knight"],
};

for (const [name, [link, taps, label, piece]] of Object.entries(TAPS)) {
  test(`${name} is played by tap`, () =>
    visit(
      link,
      async (page) => {
        await tapAll(page, taps);
        if (piece) await button(page, piece).tap();
        await says(page, "Solved in 1 move. That is par");
        assert.equal(await labelOf(page, label.slice(0, 2)), label);
      },
      SCREENS.phone,
    ));
}

test("stalemate is called, and can be taken back", () =>
  visit(playing("7k/8/6K1/8/8/8/8/5Q2"), async (page) => {
    await clickAll(page, "f1 f7");
    await says(page, "That is stalemate");
    await button(page, "Undo").click();
    await clickAll(page, "f1 f8");
    await says(page, "That is par");
  }));

test("Print makes sheets of forced goals, beginning with the one that is set", () =>
  visit(`view=print&seed=1&puzzles=2&lesson=mate1&${MORPHY}`, async (page) => {
    for (const name of ["Mate in 1", "Mate in 2", "Mate in 3", "Win the queen in 2"]) {
      await field(page, "Lesson").selectOption(name);
      await says(page, new RegExp(`${name}\\s*2 puzzles.*It begins with your puzzle`));
    }
  }));
