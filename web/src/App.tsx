// The frame around the views.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { spoken, t } from "./language";
import { Button } from "./parts/controls";
import { LanguageMenu } from "./parts/LanguageMenu";
import { readAddress, VIEWS, type View } from "./state/address";
import { StoreContext } from "./state/hooks";
import { startSession } from "./state/session";
import type { Store } from "./state/store";
import { CoinsView } from "./views/coins/CoinsView";
import { ExploreView } from "./views/ExploreView";
import { PlayView } from "./views/PlayView";
import { PrintView } from "./views/PrintView";
import { ResultsView } from "./views/ResultsView";
import { SetView } from "./views/SetView";

const PAGES: Record<View, () => VNode> = {
  set: SetView,
  play: PlayView,
  print: PrintView,
  explore: ExploreView,
  coins: CoinsView,
  results: ResultsView,
};

/** Five tabs fill a phone, so the results are reached from Print, or by a link. */
const TABS = VIEWS.filter((view) => view !== "results");

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. A field that the store does not hold keeps them. */
function undoByKey(store: Store, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isOurs = !(event.target as HTMLElement).closest?.("[data-own-undo]");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !isOurs || store.damage) return;
  if (key === "z" && !event.shiftKey) store.undo(store.view);
  else if (key === "z" || key === "y") store.redo(store.view);
  else return;
  event.preventDefault();
}

/** What the store has put into words is read again, or dropped. */
function retell(store: Store): void {
  if (store.damage) store.open(readAddress(location.hash));
  else store.tell(undefined);
}

/** `warning` is the first notice. */
export function App({ warning }: { warning?: string }): VNode {
  const [store] = useState(startSession);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => store.subscribe(() => setChanges((changes) => changes + 1)), [store]);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => undoByKey(store, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [store]);
  useLayoutEffect(() => {
    if (warning) store.tell(warning);
  }, [store, warning]);

  const { language } = spoken();
  const { view, damage, notice } = store;
  const title = (view === "set" || view === "play") && !damage ? store.get(view).title : "";
  useLayoutEffect(() => {
    document.title = t("page-title", { title: title || t(`view-${view}`) });
    document.documentElement.lang = language;
    document.body.dataset.view = view;
  }, [title, view, language]);
  useEffect(() => scrollTo(0, 0), [view]);

  const go = (event: MouseEvent, to: View): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    store.show(to);
  };
  const Page = PAGES[view];
  return (
    <StoreContext.Provider value={{ store }}>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="26" height="26" /> <span>Exchequer</span>
        </h1>
        <nav aria-label={t("views")}>
          {TABS.map((one) => (
            <a
              key={one}
              href={`#${store.address(one)}`}
              aria-current={one === view && "page"}
              onClick={(event) => go(event, one)}
            >
              {t(`view-${one}`)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {damage ? (
          <div class="damage">
            <p class="say bad" role="alert">
              {t("link-damaged", { why: damage })}
            </p>
            <Button isMain onClick={() => store.show(view)}>
              {t("link-go-on")}
            </Button>
          </div>
        ) : (
          // A view starts afresh in a new language, since what it has worked out is in words.
          <Page key={language} />
        )}
        {notice && (
          <div class="notice">
            <p role="alert">{notice}</p>
            <Button onClick={() => store.tell(undefined)}>{t("close")}</Button>
          </div>
        )}
      </main>
      <footer>
        <LanguageMenu onChange={() => retell(store)} onFailure={(why) => store.tell(why)} />
        {t("footer")} <a href="notices.txt">{t("licences")}</a>
      </footer>
    </StoreContext.Provider>
  );
}
