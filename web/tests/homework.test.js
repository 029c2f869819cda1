// The course on the page: the ladder, Print, and homework from a coach to a pupil and back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { button, choose, launch, MORPHY, SCREENS, says, square } from "./browser.js";
import { setupOf, solve, wasm } from "./module.js";

const { visit, close, served } = await launch();
after(close);

const field = (page, name) => page.getByLabel(name, { exact: true });
const fragmentOf = (link) => new URL(link).hash.slice(1);
const pagesOf = (page) =>
  page.locator(".pages img").evaluateAll((all) => all.map(({ src }) => decodeURIComponent(src)));

function homeworkOf(title, ...puzzles) {
  const setups = `[${puzzles.map(setupOf)}]`;
  return JSON.parse(wasm.homework_link("https://example.org/", title, setups)).link;
}

async function linkIn(page, label) {
  const box = await field(page, label).elementHandle();
  await page.waitForFunction((box) => box.value !== "", box);
  return box.inputValue();
}

async function tapAll(page, names) {
  for (const name of names.split(" ")) await square(page, name).tap();
}

async function playAtPar(page, setup) {
  await page.getByText(/^Par \d+$/).waitFor();
  for (const { from, to } of solve(JSON.stringify(setup)).steps)
    await tapAll(page, `${from} ${to}`);
  await says(page, "That is par");
}

test("the ladder begins with the library's first lesson, and the first view needs no extras", async () => {
  await visit("", (page) => says(page, /move/));
  assert.ok(!served.has("extras.wasm"));
  await visit(
    "view=play",
    async (page) => {
      const lessons = JSON.parse(wasm.lessons());
      await page.getByRole("heading", { name: `${lessons[0].title} 1` }).waitFor();
      assert.equal(await page.locator(".task").textContent(), lessons[0].rules[0]);
      assert.equal(await page.locator(".course button").count(), 5 * lessons.length);
      await page.waitForURL(/rung=rook-1&v=/);
      await playAtPar(page, JSON.parse(setupOf(page.url())));
      await button(page, "Next").tap();
      await page.getByRole("heading", { name: `${lessons[0].title} 2` }).waitFor();
      const stored = await page.evaluate(() => localStorage.getItem("exchequer.ladder.v1"));
      assert.equal(stored, '{"rook-1":3}');
    },
    SCREENS.phone,
  );
});

test("homework goes from a coach's set to a pupil's phone, and back to the table and its CSV", async () => {
  let homework;
  await visit(
    "view=print&make=lesson&topic=rook&step=2&seed=1&puzzles=3&v=1&treasures=e6",
    async (page) => {
      await says(page, "It begins with your puzzle");
      const [plain] = await pagesOf(page);
      await field(page, "Set it as homework, with a QR code").check();
      homework = await linkIn(page, "Homework link");
      await says(page, "answer key last");
      assert.doesNotMatch(plain, /Scan/);
      assert.match((await pagesOf(page))[0], /Scan/);
    },
  );
  const { puzzles } = JSON.parse(wasm.open_homework(homework));

  let result;
  await visit(
    fragmentOf(homework),
    async (page) => {
      await field(page, "Your name").fill("=Zoë, 4b");
      await button(page, "Begin").tap();
      await tapAll(page, "c7 d5");
      await page.waitForURL(/puzzle=1/);
      await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
      await page.reload();
      await page.getByText("2 moves made").waitFor();
      await button(page, "Undo").tap();
      await tapAll(page, "e6");
      await says(page, "That is par");
      await button(page, "Next").tap();
      await page.getByText(JSON.parse(wasm.lessons())[0].rules[1]).waitFor();
      await playAtPar(page, puzzles[1].setup);
      await button(page, "Next").tap();
      await page.getByRole("heading", { name: "3 of 3" }).waitFor();
      await button(page, "Skip this one").tap();
      await says(page, "Puzzles solved: 2 of 3.");
      result = await linkIn(page, "Your result link");
    },
    SCREENS.phone,
  );

  const handIn = (set, name, ...tries) =>
    wasm.result_link(
      homework,
      set,
      name,
      JSON.stringify(tries.map((tries) => ({ tries, isHinted: false }))),
    );
  const chat = [
    `[18:02] Zoë's dad: here you are ${result}!`,
    `[18:05] ${handIn(homework, "Max", ["a8-e6"], [], [])}`,
    handIn(homework, "Dora", [], [], []).slice(0, -20),
    handIn(homeworkOf("Last week", "v=1&treasures=c7"), "Ben", ["a8-c7"]),
  ];
  await visit("view=print", async (page) => {
    await button(page, "Mark a class's results").click();
    await field(page, "Result links").fill(chat.join("\n"));
    const [table, other] = [
      page.getByRole("table").first(),
      page.getByRole("table", { name: "Last week" }),
    ];
    await other.getByRole("rowheader", { name: "Ben" }).waitFor();
    const cells = (name) => table.getByRole("row", { name }).getByRole("cell").allTextContents();
    assert.deepEqual(await cells("Zoë"), ["2", "✓2. c7–d5?better c7–e62 tries", "✓", "–"]);
    assert.deepEqual(await cells("Max"), ["0", "!", "–", "–"]);
    assert.match(
      await page.getByRole("alert").textContent(),
      /^Line 3, from Dora: The link is cut off/,
    );

    const saving = page.waitForEvent("download");
    await button(page, "Download CSV").first().click();
    const lines = readFileSync(await (await saving).path(), "utf8")
      .trim()
      .split("\r\n");
    assert.equal(lines.length, 1 + 2 * 3);
    assert.match(lines[1], /,"'=Zoë, 4b",1,2,par,2,2,false,2,c7-d5,c7-e6$/);
    assert.match(lines[4], /,"Max",1,2,illegal,/);
    assert.doesNotMatch(page.url(), /result=/);
  });
});

test("a forced line and a hint are handed in, and the result link opens its table", () =>
  visit(
    fragmentOf(homeworkOf("Mates", MORPHY)),
    async (page) => {
      await field(page, "Your name").fill("Ana");
      await button(page, "Begin").tap();
      await tapAll(page, "a1 a2");
      await says(page, "refutes");
      await button(page, "Undo").tap();
      for (const done of ["Black answers", "That is par"]) {
        await button(page, "Hint").tap();
        await says(page, "Try");
        const [, from, to] = (await page.getByRole("status").textContent()).match(
          /(\w\d) to (\w\d)/,
        );
        await tapAll(page, `${from} ${to}`);
        await says(page, done);
      }
      await button(page, "Next").tap();
      await page.goto(await linkIn(page, "Your result link"));
      assert.equal(await page.locator("td.par").textContent(), "✓1. Ra2?better Ra62 trieshint");
    },
    SCREENS.phone,
  ));

test("a homework link that is cut off, damaged or too new says so", () => {
  const link = fragmentOf(homeworkOf("Mates", MORPHY));
  const faults = [
    [link.slice(0, -1), "is cut off"],
    [link.replace("=1.", "=2."), "newer version"],
    [link.slice(0, 60), "is cut off"],
    [link.slice(0, 50) + link.slice(51), "is damaged"],
  ];
  return visit("", async (page) => {
    for (const [fragment, words] of faults) {
      await page.goto(new URL(`#${fragment}`, page.url()).href);
      await page.getByRole("alert").filter({ hasText: words }).waitFor();
    }
  });
});

test("the workbook is cut to some lessons and levels, and its address makes it again", () =>
  visit("view=print&make=lesson&topics=rook&steps=1,2&seed=5", async (page) => {
    await choose(page, "Workbook");
    await says(page, /Workbook\s*4 puzzles/);
    await field(page, "The knight").check();
    await field(page, "Figures in place of piece letters").check();
    await says(page, "8 puzzles");
    const book = await pagesOf(page);
    assert.ok(book.some((svg) => svg.includes("The knight")));
    assert.ok(!book.some((svg) => svg.includes("The bishop")));

    await page.waitForURL(/topics=rook,knight&steps=1,2.*figurines=true/);
    await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
    await page.reload();
    await says(page, "8 puzzles");
    assert.deepEqual(await pagesOf(page), book);
    await button(page, "None").click();
    await page.getByRole("alert").filter({ hasText: "at least one lesson" }).waitFor();
  }));

test("Print speaks the page's language", () =>
  visit(
    "view=print&make=lesson&seed=1",
    async (page) => {
      await says(page, "6 Aufgaben auf 2 Seiten");
      assert.match((await pagesOf(page))[0], /Der Turm zieht/);
    },
    { locale: "de" },
  ));
