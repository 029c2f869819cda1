// Usage: node tests/measure.js solver|page. Prints figures for bench/web.py, as JSON.

import { button, launch, SIX, says } from "./browser.js";
import { cases, setupOf, solve } from "./module.js";

/** The solver's mean seconds on `standard`, after a pass that lets V8 optimise it. */
function solver() {
  const setups = cases("standard").map(setupOf);
  const pass = () => setups.reduce((sum, setup) => sum + solve(setup).seconds, 0) / setups.length;
  return (
    Array.from({ length: 120 }, pass)
      .slice(100)
      .reduce((sum, mean) => sum + mean) / 20
  );
}

/** The first view's compressed bytes, and the longest gap between frames under 300 stars. */
async function page() {
  const { visit, close, served } = await launch();
  await visit(SIX, (page) => says(page, "4 routes"));
  const figures = { bytes: [...served.values()].reduce((sum, size) => sum + size) };
  await visit("v=1&board=100x100&treasures=", async (page) => {
    await page.getByLabel("Stars", { exact: true }).fill("300");
    await page.evaluate(() => {
      window.gaps = [];
      const frame = (last) =>
        requestAnimationFrame((now) => frame(now, window.gaps.push(now - last)));
      requestAnimationFrame(frame);
    });
    for (let round = 0; round < 10; round++) {
      await button(page, "Scatter").click();
      await page.locator('[role="status"][aria-busy="false"]').waitFor();
    }
    const gaps = (await page.evaluate(() => window.gaps)).sort((a, b) => b - a);
    Object.assign(figures, { longestGap: gaps[0] / 1000, usualGap: gaps[gaps.length >> 1] / 1000 });
  });
  await close();
  return figures;
}

console.log(JSON.stringify(await { solver, page }[process.argv[2]]()));
