// Loads the library, and then shows the page.

import { render } from "preact";
import { App } from "./App";
import { load } from "./engine/lane";
import { messageOf } from "./engine/library";

const root = document.getElementById("app") as HTMLElement;
const page = await load().then(
  () => <App />,
  (error: unknown) => (
    <p class="boot" role="alert">
      Exchequer could not start. It needs a browser from 2023 or later. ({messageOf(error)})
    </p>
  ),
);
root.replaceChildren();
render(page, root);
