// Usage: node tests/screenshots.js FOLDER. Saves every view, on a desktop and on a phone.

import { launch, SCENES, SCREENS } from "./browser.js";

const site = await launch();
for (const [screen, options] of Object.entries(SCREENS)) {
  for (const [name, [fragment, prepare]] of Object.entries(SCENES)) {
    const shoot = async (page) => {
      await prepare(page);
      const path = `${process.argv[2]}/${name}-${screen}.png`;
      await page.screenshot({ path, fullPage: screen === "phone", animations: "disabled" });
    };
    await site.visit(fragment, shoot, options);
  }
}
await site.close();
