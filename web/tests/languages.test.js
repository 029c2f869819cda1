// The page in other languages: choosing one, loading it, and fitting it on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { chromium } from "playwright-core";
import { catalogueOf, LANGUAGES } from "../catalogues.js";
import {
  clickAll,
  findChromium,
  MORPHY,
  MORPHY_FOR_BLACK,
  SCREENS,
  SCENES as SHARED,
  SIX,
  says,
} from "./browser.js";
import { serve } from "./server.js";

const browser = await chromium.launch({ executablePath: findChromium() });
after(() => browser.close());

/** Opens the page on a phone whose browser asks for this locale. */
async function visit(context, locale, fragment, faults = {}) {
  const { home, served, close } = await serve(faults);
  context.after(close);
  const page = await browser.newPage({ ...SCREENS.phone, locale });
  context.after(() => page.close());
  page.setDefaultTimeout(process.env.CI ? 120_000 : 40_000);
  await page.goto(`${home}index.html#${fragment}`);
  return { page, served };
}

const langOf = (page) => page.locator("html").getAttribute("lang");
const menu = (page) => page.locator("footer select");
const fetched = (served) => [...served.keys()].filter((name) => name.endsWith(".ftl"));

for (const language of LANGUAGES) {
  test(`${language}: the first view loads that language alone, in under 500 kB`, async (context) => {
    const { page, served } = await visit(context, language, SIX);
    await says(page, /^11 .*4 /);
    const bytes = [...served.values()].reduce((sum, size) => sum + size);
    context.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= 500_000, `${bytes} bytes`);
    assert.deepEqual([await langOf(page), fetched(served)], [language, [`${language}.ftl`]]);
    const offered = await menu(page).evaluate(({ options }) =>
      [...options].map((one) => one.value),
    );
    assert.deepEqual(offered.sort(), LANGUAGES);
  });
}

test("the page follows the browser until the menu chooses, and remembers that", async (context) => {
  const { page } = await visit(context, "de-AT", MORPHY);
  await says(page, /Matt in 2.*Ta6/);
  assert.equal(await page.title(), "Aufbau · Exchequer");
  await menu(page).selectOption("ru");
  await says(page, /Мат в 2 хода.*Лa6/);
  assert.equal(await langOf(page), "ru");
  await page.reload();
  await says(page, "Мат в 2 хода");
  await menu(page).selectOption("en");
  await says(page, "The only key is Ra6");
});

test("a browser with none of our languages gets English", async (context) => {
  const { page } = await visit(context, "ja", SIX);
  await says(page, "4 routes");
});

test("English stands in for a language that doesn't load, until it does", async (context) => {
  const faults = { "fr.ftl": null };
  const { page } = await visit(context, "fr", SIX, faults);
  await says(page, "4 routes");
  await page.getByRole("alert").filter({ hasText: "Français did not load" }).waitFor();
  assert.equal(await langOf(page), "en");
  await page.getByRole("button", { name: "Close" }).click();
  await menu(page).selectOption("fr");
  await page.getByRole("alert").waitFor();
  assert.equal(await menu(page).inputValue(), "en");
  delete faults["fr.ftl"];
  await menu(page).selectOption("fr");
  await says(page, "4 trajets");
});

test("a page that can't start says so in the browser's language", async (context) => {
  const { page } = await visit(context, "es-MX", SIX, { "main.js": null });
  await page.getByRole("alert").filter({ hasText: "El archivo main.js no se ha" }).waitFor();
});

test("a game goes on across a change of language", async (context) => {
  const { page } = await visit(context, "en", `view=play&${SIX}`);
  await clickAll(page, "c7 e6");
  await menu(page).selectOption("de");
  await page.getByRole("button", { name: "e6, Springer, gewählt" }).waitFor();
  await clickAll(page, "e5");
  await says(page, /^Nicht nach e5: .*Springer/);
});

/** Each step of Coins, with what makes it say the most. */
const COIN_STEPS = `story two zero square three&colours=00112200 count four flip&tried=1 binary
  sixteen sixty-four seven code error&tried=6 first&hint=3 second&hint=2 together&tried=1 free
  handouts`.split(/\s+/);

/** An address; and steps, each a selector to wait for, squares to press, or a control's message. */
const SCENES = {
  set: [SIX, { shows: ".badge.good" }, { press: "paste-heading" }],
  why: [SIX, { press: "why-no-fewer" }, { shows: ".why ol" }],
  aside: ['draft={"isChess":false,"files":4,"ranks":4,"treasures":["h8"]}', { shows: ".wrong" }],
  unreachable: ["v=1&treasures=e6&blocked=b6,c7", { press: "why-not" }, { shows: ".why ol" }],
  exercise: ["v=1&fen=8/8/8/2b1N3/p7/5r2/3r4/8&safety=strict", { shows: ".badge.good" }],
  forced: [MORPHY, { shows: ".badge.good" }],
  damaged: ["v=1&treasures=j9", { shows: ".damage" }],
  cut: ["view=play&v=1&treas", { shows: ".damage" }],
  hint: [`view=play&${SIX}`, { squares: "c7 e6" }, { press: "play-hint" }, { shows: ".better" }],
  slip: ["view=play&v=1&treasures=e6,b3", { squares: "c7 e6 g5 f3 d2 b3" }, { shows: ".worse" }],
  refused: [
    "view=play&v=1&fen=6k1/5ppp/8/8/8/8/Pp6/7R&goal=mate&safety=protected",
    { squares: "h1 c1" },
    { shows: ".say.bad" },
  ],
  promotion: [
    "view=play&v=1&fen=8/P7/8/8/8/8/1p6/7R&treasures=b6",
    { squares: "a7 a8" },
    { shows: ".say .row" },
  ],
  refuted: [`view=play&${MORPHY_FOR_BLACK}`, { squares: "a8 a4" }, { shows: ".say.bad" }],
  ladder: ["view=play&rung=protect-3&seed=1", { shows: ".board" }],
  results: [SHARED.results[0], { shows: "table" }],
  workbook: [SHARED.workbook[0], { shows: ".pages .shown" }],
  print: ["view=print&make=lesson&seed=1", { shows: ".pages .shown" }],
  distances: ["view=explore", { shows: ".scale" }],
  tour: ["view=explore&show=tour", { shows: ".stepper" }],
  noTour: ["view=explore&show=tour&v=1&board=4x6&start=b2&treasures=", { shows: ".reason" }],
  ...Object.fromEntries(
    COIN_STEPS.map((step) => [step, [`view=coins&step=${step}`, { shows: ".telling" }]]),
  ),
};

/** Runs in the page: the parts whose text is cut off or spills, or which widen the page. */
function misfits() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isTooWide = (part) => part.scrollWidth > part.clientWidth + 1;
  const isTooTall = (part) => part.scrollHeight > part.clientHeight + 1;
  const isSplitWord = (part) =>
    [...part.childNodes].some((node) =>
      [...(node.nodeValue ?? "").matchAll(/\p{L}+/gu)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return range.getClientRects().length > 1;
      }),
    );
  const boxes = ".lead, .finding .result, .say, .strip, .actions, .button, .choice label, .panel";
  return [
    ...all(`html, header, nav a, .headline, .workings, .toggle, ${boxes}`).filter(isTooWide),
    ...all(boxes).filter(isTooTall),
    ...all("h2, label, label span, summary, button").filter(isSplitWord),
  ].map((part) => `${part.localName}.${part.className}: ${part.textContent.trim().slice(0, 80)}`);
}

/** Runs in the page: all that is shown or read out, but for the names of the languages. */
function wordsOnPage() {
  const copy = document.body.cloneNode(true);
  copy.querySelector("footer select").remove();
  const parts = [...copy.querySelectorAll("*")];
  const names = ["aria-label", "aria-valuetext", "alt"];
  const labels = parts.flatMap((part) => names.map((name) => part.getAttribute(name)));
  const texts = parts.flatMap((part) => [...part.childNodes].map((node) => node.nodeValue));
  return [document.title, ...labels, ...texts].filter(Boolean);
}

/** Latin letters that Russian has a use for: names, the scenes' own text, and formats' keys. */
const LATIN =
  /Exchequer|JSON|FEN|PGN|XOR|PDF|CSV|Letter|Enter|QR|Week 1|Ana|\w*[a-h]x?[a-h]?\d+|"\w+"|\w+=\S*/g;

// With SCREENSHOTS=FOLDER it saves each scene, and with SPOKEN=fr,es it tries other languages.
for (const language of process.env.SPOKEN?.split(",") ?? ["de", "ru"]) {
  test(`${language}: each view is translated, and its words fit a phone`, async (context) => {
    const bundle = new FluentBundle(language);
    bundle.addResource(new FluentResource(catalogueOf(language)));
    const { page } = await visit(context, language, "");
    // Each fault, with the last scene that has it.
    const faults = new Map();
    for (const [name, [fragment, ...steps]] of Object.entries(SCENES)) {
      await page.goto(new URL(`#${fragment}`, page.url()).href);
      await page.reload();
      for (const { shows, squares, press } of steps) {
        if (shows) await page.locator(shows).first().waitFor();
        if (squares) await clickAll(page, squares);
        if (!press) continue;
        const text = bundle.getMessage(press)?.value ?? press;
        await page.locator("main").getByText(text, { exact: true }).click({ force: true });
      }
      await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
      const words = await page.evaluate(wordsOnPage);
      const isLatin = (text) => /[a-z]{3}/i.test(text.replace(LATIN, ""));
      const untranslated = words.filter(
        (text) => text.includes("{$") || (language === "ru" && isLatin(text)),
      );
      const found = [...(await page.evaluate(misfits)), ...untranslated];
      for (const fault of found) faults.set(fault, name);
      const folder = process.env.SCREENSHOTS;
      if (folder)
        await page.screenshot({ path: `${folder}/${name}-${language}.png`, fullPage: true });
    }
    assert.ok(
      faults.size === 0,
      [...faults].map(([fault, name]) => `${name}: ${fault}`).join("\n"),
    );
  });
}
