// The page loses no work, and a child can use it on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, choose, clickAll, launch, SCREENS, SIX, says, square } from "./browser.js";

const { visit, close } = await launch();
after(close);

const labelOf = (page, name) => square(page, name).getAttribute("aria-label");
const tab = (page, name) => page.getByRole("link", { name, exact: true });
const open = (page, fragment) => page.goto(new URL(`#${fragment}`, page.url()).href);
/** The address of the view that is showing, which the browser's own follows within a moment. */
const held = (page) => page.locator('nav [aria-current="page"]').getAttribute("href");
const settled = async (page) => {
  const wanted = new URL(await held(page), page.url()).hash;
  await page.waitForFunction((hash) => location.hash === hash, wanted);
};

test("undo and redo keep the title, and outlive a game and a reload", () =>
  visit("v=1&treasures=e6", async (page) => {
    await clickAll(page, "b3");
    await page.getByLabel("Title").pressSequentially("Week 3");
    await button(page, "Undo").click();
    assert.equal(await labelOf(page, "b3"), "b3, star");
    await page.keyboard.press("Control+Shift+z");
    assert.equal(await page.getByLabel("Title").inputValue(), "Week 3");

    await button(page, "Play it").click();
    await button(page, "Hint").click();
    await clickAll(page, "c7");
    await page.reload();
    await page.getByText("1 move made").waitFor();
    await page.keyboard.press("Control+z");
    await clickAll(page, "c7 e6 d4 b3");
    await says(page, "That is par");
    await page.locator(".say").getByLabel("2 of 3 stars").waitFor();

    await tab(page, "Set").click();
    assert.equal(await page.getByLabel("Title").inputValue(), "Week 3");
    await page.keyboard.press("Control+z");
    await page.keyboard.press("Control+z");
    await says(page, /^2 moves/);
  }));

test("a reload that began before the address caught up keeps the last edit", () =>
  visit("v=1&start=a8&treasures=e6", async (page) => {
    const before = page.url();
    await clickAll(page, "b3");
    await settled(page);
    await page.evaluate((url) => history.replaceState(null, "", url), before);
    await page.reload();
    assert.equal(await labelOf(page, "b3"), "b3, star");
  }));

test("no tool or setting drops anything", () => {
  const link = "v=1&title=Mine&board=10x8&start=a8&treasures=e6,j1&blocked=c3&end=start";
  return visit(link, async (page) => {
    await choose(page, "Guard");
    assert.equal(await held(page), `#${link}`);
    await clickAll(page, "b8");
    await page.getByText("Set aside for now: the 10x8 board, 1 star, 1 hole, the finish").waitFor();
    await choose(page, "One piece");
    await page.getByLabel("Files").fill("4");
    await page.getByText("Set aside for now: 2 stars, the chess position.").waitFor();
    await page.getByLabel("Files").fill("10");
    assert.ok((await held(page)).startsWith(`#${link}`));

    await choose(page, "Chess position");
    assert.equal(await labelOf(page, "b8"), "b8, black pawn");
    await page.getByText("Paste a puzzle").click();
    await page.locator("textarea").fill("8/8/4p3/8/1R6/8/8/8");
    await button(page, "Open").click();
    await page.getByText("Opened.").waitFor();
    assert.match(await held(page), /title=Mine&fen=8\/8\/4p3.*&safety=strict/);

    // Two kings are illegal, but the address holds them.
    await choose(page, "black king");
    await clickAll(page, "h8 h1");
    await says(page, "two kings");
    assert.equal(await page.getByText("Opened.").count(), 0);
    await visit((await held(page)).slice(1), (other) => says(other, "two kings"));
  });
});

test("random edits, changes of view, reloads and steps back lose nothing", () =>
  visit(SIX, async (page) => {
    let seed = 7;
    const below = (bound) => {
      seed = (seed * 48271) % 2147483647;
      return seed % bound;
    };
    const any = async (locator) => locator.nth(below(await locator.count()));
    const press = async (selector) => (await any(page.locator(selector))).dispatchEvent("click");
    const edits = {
      Set: [
        () => press("[data-square]"),
        () => press(".tools input").then(() => press("[data-square]")),
        () => press(".side .choice input, .toggle input"),
        () => page.getByLabel("Title").fill(`Title ${below(99)}`),
        async () =>
          (await page.getByLabel("Files").count()) &&
          page.getByLabel("Files").fill(`${3 + below(9)}`),
      ],
      Play: [
        async () =>
          (await page.locator('[aria-label*="legal"]').count()) && press('[aria-label*="legal"]'),
      ],
      Explore: [() => press("[data-square]")],
      Coins: [() => press("[data-square]")],
    };
    /** All that the view shows of its state. */
    const look = async (page) => {
      await page.locator("[data-square]").first().waitFor();
      const labels = await page
        .locator("[data-square]")
        .evaluateAll((all) => all.map((one) => one.ariaLabel));
      return [await held(page), labels.join(" ").replace(/, (chosen|legal move)/g, "")];
    };

    await button(page, "Play it").click();
    const seen = {};
    for (const view of Object.keys(edits)) {
      await tab(page, view).click();
      seen[view] = [await look(page)];
    }
    const other = await (await page.context().browser().newContext()).newPage();
    let view = "Coins";
    let canGoBack = false;
    const isEachEdited = () => Object.values(seen).every((states) => states.length > 2);
    for (let turn = 0; turn < 80 || !isEachEdited(); turn++) {
      assert.ok(turn < 300, "edits change each view");
      const choice = below(12);
      if (choice < 7) {
        await edits[view][below(edits[view].length)]();
        const now = await look(page);
        if (now[0] !== seen[view].at(-1)[0]) seen[view].push(now);
        // This ends a run of typing, which would be undone as one.
        await tab(page, view).dispatchEvent("click");
        continue;
      }
      if (choice < 10) {
        const next = Object.keys(edits)[below(4)];
        canGoBack ||= next !== view;
        await tab(page, next).click();
        view = next;
      } else if (choice === 10) {
        await page.reload();
      } else if (canGoBack) {
        await page.goBack();
        await page.locator('nav [aria-current="page"]').filter({ hasNotText: view }).waitFor();
        view = await page.locator('nav [aria-current="page"]').textContent();
        canGoBack = false;
      }
      assert.deepEqual(await look(page), seen[view].at(-1), `turn ${turn}`);
      await settled(page);
      await other.goto(page.url());
      await other.waitForFunction(
        (href) => document.querySelector("nav [aria-current=page]")?.getAttribute("href") === href,
        await held(page),
      );
      assert.deepEqual(await look(other), seen[view].at(-1), `turn ${turn}, by its address`);
    }
    await other.context().close();

    for (const [view, states] of Object.entries(seen)) {
      await tab(page, view).click();
      for (const state of states.reverse()) {
        assert.deepEqual(await look(page), state, view);
        await page.keyboard.press("Control+z");
      }
    }
  }));

test("play names promotions and their refusals, and shows how the game ended", () =>
  visit("view=play&v=1&fen=8/2P5/1r6/8/8/8/5b2/5R2", async (page) => {
    await button(page, "Hint").click();
    await says(page, /Try (f1 to f2|c7 to c8, promoting to a knight)/);
    await clickAll(page, "c7 c8");
    await button(page, "Queen").click();
    await clickAll(page, "f1 f2 c8 b8 b6");
    await says(page, "c7 to c8, promoting to a queen, lost the par");
    assert.equal(await labelOf(page, "b6"), "b6, white queen, chosen");
    assert.equal(await page.locator(".board image").count(), 2);
    await page.locator(".say").getByLabel("1 of 3 stars").waitFor();

    await open(page, "view=play&v=1&fen=7r/2P5/8/8/8/8/8/R7&treasures=a2&safety=strict");
    await says(page, "Choose a white piece");
    await clickAll(page, "c7 c8");
    await says(page, "the rook on h8 could capture the queen on c8");
    await clickAll(page, "a1");
    await says(page, "Choose a dotted square");

    await open(page, "view=play&v=1&treasures=c7,e6,d4&ordered=true");
    await page.getByText("in order").waitFor();
    await clickAll(page, "c7");
    assert.deepEqual(await page.locator(".turn").allTextContents(), ["2", "3"]);
  }));

for (const screen of ["phone", "sideways"]) {
  const { width, height } = SCREENS[screen].viewport;

  test(`on a ${screen} screen, the task, board, verdict and next action are in view`, () =>
    visit(
      SIX,
      async (page) => {
        const assertFits = async () => {
          for (const part of [".lead", ".board", ".strip", ".actions"]) {
            const box = await page.locator(part).boundingBox();
            assert.ok(
              box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width,
              part,
            );
          }
          const faults = await page.evaluate(() => {
            const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.9;
            const targets = [
              ...document.querySelectorAll(
                "a, button, select, summary, .toggle, input:not([type=checkbox])",
              ),
            ];
            const texts = [...document.querySelectorAll(".lead, .say")];
            return [
              ...targets.filter((one) => isSmall(one.getBoundingClientRect())),
              ...texts.filter((one) => one.scrollHeight > one.clientHeight + 1),
            ].map((one) => one.outerHTML.slice(0, 150));
          });
          assert.deepEqual(faults, []);
        };
        await says(page, "4 routes");
        await assertFits();
        await open(page, "view=play&v=1&fen=6k1/5ppp/8/8/8/8/P7/R7&goal=mate&safety=protected");
        await says(page, "Choose a white piece");
        await assertFits();
        await open(page, "view=play&rung=three&v=1&treasures=e6,b3");
        for (const name of "c7 e6 g5 f3 d2 b3".split(" ")) await square(page, name).tap();
        await says(page, "lost the par");
        await assertFits();
      },
      SCREENS[screen],
    ));
}

test("a swipe scrolls, and no control moves from under a finger", () =>
  visit(
    SIX,
    async (page) => {
      const centre = async (locator) => {
        const { x, y, width, height } = await locator.boundingBox();
        return [x + width / 2, y + height / 2];
      };
      const [x, y] = await centre(square(page, "f2"));
      const touch = await page.context().newCDPSession(page);
      const send = (type, touchPoints) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", [{ x, y }]);
      for (let up = 20; up <= 160; up += 20) await send("touchMove", [{ x, y: y - up }]);
      await page.waitForFunction(() => scrollY > 50);
      await send("touchCancel", []);
      assert.equal(await held(page), `#${SIX}`);

      await page.getByLabel("Files").fill("6");
      await square(page, "f5").tap();
      assert.equal(await labelOf(page, "f5"), "f5, star");
      await page.getByLabel("Ranks").fill("12");
      await page.evaluate(() => scrollTo(0, 0));
      const undo = await centre(button(page, "Undo"));
      for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(...undo);
      assert.equal(await held(page), `#${SIX}`);

      await open(page, "view=play&rung=one&v=1&treasures=c7");
      await square(page, "c7").tap();
      await says(page, "That is par");
      const next = await centre(button(page, "Next"));
      await page.touchscreen.tap(...next);
      await page.touchscreen.tap(...next);
      await page.getByText("Par 4").waitFor();
      await page.touchscreen.tap(...next);
      assert.match(await held(page), /^#view=play&rung=chain&v=1&start=\w+&treasures=[\w,]+$/);
    },
    SCREENS.phone,
  ));

test("refused storage and a refused clipboard are each told", () =>
  visit("view=play&rung=one&v=1&treasures=c7", async (page) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Refused", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get: refuse });
      navigator.clipboard.writeText = refuse;
    });
    await page.reload();
    await page.getByRole("alert").filter({ hasText: "refuses storage" }).waitFor();
    await clickAll(page, "c7");
    await page.getByRole("alert").filter({ hasText: "your stars last only" }).waitFor();
    await page.locator(".ladder").getByLabel("3 of 3 stars").waitFor();
    await tab(page, "Set").click();
    await button(page, "Copy play link").click();
    await page.getByText(/refuses the clipboard.*#view=play&v=1/).waitFor();
  }));
