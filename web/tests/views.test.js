// Print and Explore, by mouse on a desktop and by touch on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { button, choose, launch, SCREENS, SIX, says, square } from "./browser.js";
import { wasm } from "./module.js";

const { visit, close } = await launch();
after(close);

const labelOf = (page, name) => square(page, name).getAttribute("aria-label");
const field = (page, name) => page.getByLabel(name, { exact: true });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const offered = (page, name) => field(page, name).locator("option").allTextContents();
const address = (page, part) => page.waitForURL((url) => url.hash.includes(part));

/** Goes to an address, and waits until the page has taken it in. */
function go(page, fragment) {
  return page.evaluate((fragment) => {
    const arrival = new Promise((done) => addEventListener("hashchange", () => setTimeout(done)));
    location.hash = `${fragment}&`;
    return arrival;
  }, fragment);
}

/** Opens the present address with nothing stored, as someone who was sent it would. */
async function reopen(page, part) {
  await address(page, part);
  await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
  await page.reload();
  await page.locator("main").waitFor();
}

async function sheetOf(page) {
  await says(page, "answer key last");
  return page.locator(".pages img").evaluateAll((pages) => pages.map(({ src }) => src));
}

/** Each check begins at an address, and gets the page and the screen's way to press a thing. */
const CHECKS = {
  "a sheet leaves out the built-in example": [
    `view=print&seed=1&single=false&${SIX}`,
    async (page) => {
      await says(page, "make one in Set");
      const ticked = await sheetOf(page);
      await field(page, "Begin with the puzzle that I set").uncheck();
      assert.deepEqual(await sheetOf(page), ticked);
    },
  ],

  "a sheet takes the user's puzzle, or says why not": [
    "view=print&seed=1&v=1&treasures=e6,b3",
    async (page) => {
      await says(page, "left out. It has 2 shortest routes, and “Exactly one” is ticked");
      await says(page, "6 puzzles");
      await field(page, "Exactly one shortest route each").uncheck();
      await says(page, /6 puzzles.*It begins with your puzzle/);
      await go(page, "view=print&seed=1&v=1&piece=bishop&treasures=a1");
      await says(page, /6 puzzles.*left out. There is no route/);
    },
  ],

  "the address prints the same sheet and key again, and Undo brings one back": [
    "view=print&seed=2&v=1&treasures=c7",
    async (page, press) => {
      const first = await sheetOf(page);
      await press(button(page, "New puzzles"));
      assert.notDeepEqual(await sheetOf(page), first);
      await press(button(page, "Undo"));
      assert.deepEqual(await sheetOf(page), first);

      await field(page, "Lesson").selectOption("walls");
      await field(page, "Piece").selectOption("rook");
      await field(page, "Puzzles").fill("3");
      await field(page, "Title").fill("Class 4 & 5");
      const sheet = await sheetOf(page);
      await reopen(page, "heading=Class");
      assert.deepEqual(await sheetOf(page), sheet);
    },
  ],

  "the menus offer only what works, and keep a choice for later": [
    "view=print&seed=1&for=rook&level=easy",
    async (page) => {
      await field(page, "Lesson").selectOption("tricky");
      assert.ok(!(await offered(page, "Piece")).some((name) => /Rook|Bishop|Queen/.test(name)));
      assert.deepEqual(await offered(page, "Difficulty"), ["Mixed", "Medium", "Hard"]);
      await page.getByText("The rook can't do this lesson. Easy is not offered here.").waitFor();
      await says(page, "6 puzzles");
      await field(page, "Lesson").selectOption("check");
      assert.deepEqual(await offered(page, "Piece"), ["Knight", "Rook", "Bishop", "Queen"]);
      assert.equal(await field(page, "Piece").inputValue(), "rook");
      assert.equal(await field(page, "Difficulty").inputValue(), "easy");
    },
  ],

  "a sheet's error looks like one": [
    "view=print&seed=1&heading=a%07b",
    async (page) => {
      await page.locator(".bad[role=alert]").filter({ hasText: "control character" }).waitFor();
      assert.equal(await button(page, "Print").getAttribute("aria-disabled"), "true");
    },
  ],

  "a sheet prints whole on its own paper, and the first press on Print after typing works": [
    "view=print&seed=1&diagrams=4&mine=false",
    async (page, press) => {
      for (const [paper, width] of Object.entries({ A4: 595, Letter: 612 })) {
        await field(page, "Paper").selectOption(paper);
        await says(page, "3 pages");
        const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
        const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)];
        assert.deepEqual(
          boxes.map(([, width]) => Math.round(width)),
          [width, width, width],
        );
      }
      const style = await page.evaluate(() => fetch("style.css").then((file) => file.text()));
      assert.ok(!style.includes(":has("));
      await press(button(page, "Next page"));
      assert.ok(await page.getByAltText("Page 2").isVisible());

      await page.evaluate(() => {
        window.print = () => document.body.classList.add("printed");
      });
      await field(page, "Puzzles").fill("2");
      await says(page, "2 puzzles");
      await press(button(page, "Print"));
      await page.locator(".printed").waitFor();
    },
  ],

  "Explore keeps its holes through a smaller board, a reload and another view": [
    "view=explore&v=1&start=d4&treasures=",
    async (page, press) => {
      await press(square(page, "a8"));
      assert.equal(await labelOf(page, "h1"), "h1, 6 moves");
      await choose(page, "Hole");
      await press(square(page, "h3"));
      await field(page, "Files").fill("5");
      await says(page, "Set aside for now: 1 hole");
      await reopen(page, "draft");
      await field(page, "Files").fill("8");
      assert.equal(await labelOf(page, "h3"), "h3, hole");
      await press(page.getByRole("link", { name: "Coins" }));
      await press(page.getByRole("link", { name: "Explore" }));
      await press(button(page, "Undo"));
      assert.equal(await field(page, "Files").inputValue(), "5");
    },
  ],

  "after typing a size, the first press on a square or on Tour works": [
    "view=explore&v=1&start=a1&treasures=",
    async (page, press) => {
      await field(page, "Files").fill("6");
      await press(square(page, "c3"));
      await says(page, "Moves from c3");
      await field(page, "Ranks").fill("6");
      await press(radio(page, "Tour"));
      await says(page, /A tour from c3\s*In 35 moves/);
      await reopen(page, "show=tour");
      await says(page, /A tour from c3\s*In 35 moves/);
    },
  ],

  "no tour from a square is told from no tour at all": [
    "view=explore&show=tour&v=1&board=7x3&start=d2&treasures=",
    async (page, press) => {
      await says(page, /No tour from d2.*There is a tour from \w+/);
      const [, other] = (await page.getByRole("status").textContent()).match(/a tour from (\w+)\./);
      await press(square(page, other));
      await says(page, `A tour from ${other}`);
      await go(page, "view=explore&show=tour&v=1&piece=bishop&start=e4&treasures=");
      await says(page, /No tour at all\s*The bishop can't get from e4/);
      await go(page, "view=explore&show=tour&v=1&start=d4&treasures=&blocked=a1,h8");
      await says(page, /No tour at all.*32 light squares and 30 dark/);
    },
  ],

  "a jump on the slider holds while a tour plays, and 0 is its start": [
    "view=explore&show=tour&v=1&board=26x26&start=a1&treasures=",
    async (page) => {
      await button(page, "Pause").waitFor();
      // The jump comes just as the animation's next step is due.
      await page.getByRole("slider").evaluate((slider) => {
        for (const end = performance.now() + 100; performance.now() < end; );
        slider.value = 500;
        slider.dispatchEvent(new Event("input"));
        return new Promise((done) => setTimeout(done, 200));
      });
      const visited = page.locator('[aria-label*=", number "]');
      assert.equal(await visited.count(), 501);
      await page.getByRole("slider").fill("0");
      assert.equal(await visited.count(), 1);
    },
  ],

  "the keyboard's cursor has a pale ring on a far square": [
    "view=explore&v=1&start=a8&treasures=",
    async (page) => {
      await square(page, "a8").focus();
      for (const key of ["End", "PageDown"]) await page.keyboard.press(key);
      const ring = await square(page, "h1").evaluate((far) => getComputedStyle(far).boxShadow);
      assert.match(ring, /rgb\(255, 255, 255\).*inset/);
    },
  ],

  "a large board has a scale, and gives any square's distance": [
    "view=explore&v=1&board=31x31&piece=king&start=a1&treasures=",
    async (page, press) => {
      assert.equal(await page.locator(".scale li").last().textContent(), "30");
      await choose(page, "Measure");
      await press(page.getByRole("grid"));
      await says(page, "p16 is 15 moves away");
    },
  ],

  "a damaged address names its cause": [
    "view=coins&coins=101",
    async (page) => {
      const alerts = (text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
      await alerts("“coins” can't be “101”");
      await go(page, "view=print&seed=x");
      await alerts("“seed” can't be “x”");
      await go(page, "view=explore&show=all");
      await alerts("“show” can't be “all”");
    },
  ],
};

for (const screen of ["desktop", "phone"]) {
  test(`on a ${screen}`, (suite) => {
    const press = (thing) => (SCREENS[screen].hasTouch ? thing.tap() : thing.click());
    const checkAll = async (page) => {
      page.setDefaultTimeout(60_000);
      for (const [name, [fragment, check]] of Object.entries(CHECKS)) {
        await go(page, fragment);
        await suite.test(name, () => check(page, press));
      }
    };
    return visit("", checkAll, SCREENS[screen]);
  });
}

/** Runs in the page: what is out of view, cut off, or too small for a finger. */
function misfits() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (part) => part.getBoundingClientRect();
  const isOut = (part) => box(part).bottom > innerHeight + 1 || box(part).right > innerWidth + 1;
  const isCut = (part) =>
    part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
  const isSmall = (part) => Math.min(box(part).width, box(part).height) < 43.5;
  return [
    ...all(".lead, .stage, .strip, .actions").filter(isOut),
    ...all(".lead, .finding .result, .say, .strip, .actions, .button").filter(isCut),
    ...all("main :is(.button, select, .toggle, .choice label, [type=range])").filter(isSmall),
  ].map((part) => part.outerHTML.slice(0, 120));
}

for (const screen of ["phone", "sideways"]) {
  test(`the words, the board and the actions fit together: ${screen}`, () => {
    const scenes = [
      ["view=print&seed=1&v=1&treasures=e6,b3", "left out"],
      ["view=explore&v=1&start=a1&treasures=", "Moves from"],
      ["view=explore&show=tour&v=1&start=a1&treasures=&end=start", "comes home"],
      ["view=explore&show=tour&v=1&board=4x6&start=b2&treasures=", "No tour from"],
      ["view=coins", "They can"],
      ["view=coins&step=flip", "Flip the one"],
      ["view=coins&step=free", "names"],
      [
        `view=coins&step=first&working=true&key=44&tried=21&coins=${"01".repeat(32)}`,
        "Try another",
      ],
    ];
    const inspect = async (page) => {
      for (const [fragment, words] of scenes) {
        await go(page, fragment);
        await says(page, words);
        assert.deepEqual(await page.evaluate(misfits), [], fragment);
      }
    };
    return visit("", inspect, SCREENS[screen]);
  });
}

/** The exports of some of the page's own modules, for Node. */
function source(...names) {
  const stdin = {
    contents: names.map((name) => `export * from "./${name}";`).join("\n"),
    resolveDir: fileURLToPath(new URL("../src", import.meta.url)),
  };
  const built = buildSync({ stdin, bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`);
}

test("a tour's time limit says that it is one", async () => {
  const { tourWords, speak } = await source("views/findings.ts", "language.ts");
  const english = readFileSync(new URL("../locales/en/page.ftl", import.meta.url), "utf8");
  speak({ language: "en", source: english });
  const { setup } = JSON.parse(wasm.open_link("v=1&board=100x100&piece=king&start=d4&treasures="));
  const tour = JSON.parse(wasm.tour(JSON.stringify(setup), 0));
  assert.match(tourWords(tour, setup, 20).join(" "), /time limit of 20 seconds. There may still/);
});

test("the generator meets every wish that the menus offer", async () => {
  const { RECIPES, difficultiesFor, wishOf } = await source("recipes.ts");
  for (const [lesson, { pieces }] of Object.entries(RECIPES)) {
    for (const piece of pieces) {
      const strict = difficultiesFor({ lesson, piece, isUnique: true });
      for (const difficulty of difficultiesFor({ lesson, piece, isUnique: false })) {
        const isUnique = strict.includes(difficulty);
        const wish = JSON.stringify(wishOf({ lesson, piece, difficulty, isUnique }));
        assert.doesNotThrow(() => wasm.generate(wish, 1, 1, Infinity), wish);
      }
    }
  }
});
