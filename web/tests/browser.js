// The built page, served from a sub-path to a headless Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

export const SIX = "v=1&start=a8&treasures=a2,b1,b2,b3,c4,e6";
/** Morphy's mate in 2, whose key is Ra6; and the same with the colours exchanged. */
export const MORPHY = "v=2&fen=kbK5/pp6/1P6/8/8/8/8/R7&goal=mate&forced=true";
export const MORPHY_FOR_BLACK = "v=2&fen=r7/8/8/8/8/1p6/PP6/KBk5%20b&goal=mate&forced=true";
/** The codes of a homework, a knight's way to e6, and of a result for it. */
const SET = "1.eNqLVgpPTc1WMFTSiVYqszVUKy5JLCqxTbRQKylKTSwuLUottk01U4qNBQD8Pgzs.64";
const RESULT =
  "1.eNqLVnLMS1TSUQpPTc1WMFTSiVYqszVUKy5JLCqxTbRQKylKTSwuLUottk01U4rViY6OVkq00E0210k21wWLlBSVpsbGxgIA_4EV3g.102";

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  assert.ok(found, "Chromium is not on the PATH");
  return found;
}

export async function launch() {
  const server = await serve();
  const { home, served } = server;
  const browser = await chromium.launch({ executablePath: findChromium() });

  /** Opens a fresh profile. No visit may log an error or reach outside the page's folder. */
  async function visit(fragment, act, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 860 },
      ...options,
    });
    const [page, faults] = [await context.newPage(), []];
    page.setDefaultTimeout(process.env.CI ? 120_000 : 40_000);
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => {
      if (!/^(data|blob):/.test(request.url()) && !request.url().startsWith(home)) {
        faults.push(request.url());
      }
    });
    try {
      await page.goto(`${home}index.html#${fragment}`);
      await page.locator("main").waitFor();
      await act(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  async function close() {
    await browser.close();
    server.close();
  }
  return { visit, close, served };
}

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

export async function clickAll(page, names) {
  for (const name of names.split(" ")) await square(page, name).click();
}

export async function drag(page, from, to) {
  await square(page, from).hover();
  await page.mouse.down();
  const box = await square(page, to).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 16 });
  await page.mouse.up();
}

/** Each view in a telling state: its fragment, and what brings it there. */
export const SCENES = {
  set: [SIX, (page) => says(page, "4 routes")],
  why: [
    SIX,
    async (page) => {
      await page.getByText("Why no fewer?").click();
      await page.getByRole("list", { name: "The argument" }).waitFor();
    },
  ],
  exercise: ["v=1&fen=8/8/8/2b1N3/p7/5r2/3r4/8&safety=strict", (page) => says(page, "1 route")],
  forced: [MORPHY, (page) => says(page, "The only key is Ra6")],
  refuted: [
    `view=play&${MORPHY_FOR_BLACK}`,
    async (page) => {
      await clickAll(page, "a8 a4");
      await says(page, "refutes");
    },
  ],
  play: [
    `view=play&${SIX}`,
    async (page) => {
      await clickAll(page, "c7 e6");
      await button(page, "Hint").click();
      await says(page, "Try");
    },
  ],
  review: [
    "view=play&rung=three&v=1&treasures=e6,b3",
    async (page) => {
      await clickAll(page, "c7 e6 g5 f3 d2 b3");
      await says(page, "lost the par");
    },
  ],
  homework: [
    `view=play&homework=${SET}`,
    async (page) => {
      await page.getByLabel("Your name").fill("Ana");
      await button(page, "Begin").click();
      await clickAll(page, "c7 e6");
      await button(page, "Next").click();
      await says(page, "1 of 1");
    },
  ],
  results: [`view=results&result=${RESULT}`, (page) => page.getByRole("table").waitFor()],
  workbook: ["view=print&make=workbook&topics=rook&steps=1", (page) => says(page, "2 puzzles")],
  print: ["view=print", (page) => says(page, "2 pages")],
  distances: ["view=explore", (page) => says(page, "Moves from d4")],
  tour: [
    "view=explore",
    async (page) => {
      await choose(page, "Tour");
      await page.getByRole("slider").fill("40");
    },
  ],
  coins: ["view=coins&step=sixty-four", (page) => button(page, "Region worth 2").click()],
  cube: ["view=coins&step=three&colours=001122--", (page) => says(page, "of 8")],
};

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 860 }, colorScheme: "light" },
  phone: {
    viewport: { width: 360, height: 640 },
    colorScheme: "dark",
    hasTouch: true,
    isMobile: true,
  },
  sideways: {
    viewport: { width: 640, height: 360 },
    colorScheme: "light",
    hasTouch: true,
    isMobile: true,
  },
};
