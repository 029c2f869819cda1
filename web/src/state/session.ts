// Keeping the store in step with the address, and with the tab's storage, which outlasts a reload.

import { attempt } from "../engine/library";
import { t } from "../language";
import { fragmentOf, readAddress, VIEWS, type View } from "./address";
import { Store, type Timelines } from "./store";

const KEY = "exchequer.session.v1";
/** Safari lets a page rewrite its address 100 times in 30 seconds. */
const PAUSE_MS = 350;

interface Saved {
  /** The address when it was saved, which may have been a change or two behind; none if damaged. */
  hash: string;
  /** The address before that. A reload keeps the address that it began with, which may be this. */
  earlier?: string;
  view: View;
  timelines: Timelines;
}

/** What was saved, if each view can still make use of it. */
function load(): Saved | undefined {
  return attempt((): Saved => {
    const saved: Saved = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    for (const view of VIEWS) fragmentOf(view, saved.timelines[view].present);
    return saved;
  }).value;
}

/** Whether it was saved. Where room is short, the present matters more than the past. */
function save({ view, timelines }: Store, hash: string, earlier?: string): boolean {
  const brief = VIEWS.map((one) => [one, { ...timelines[one], past: [], future: [] }]);
  const put = (timelines: Timelines): void =>
    sessionStorage.setItem(KEY, JSON.stringify({ hash, earlier, view, timelines }));
  return [timelines, Object.fromEntries(brief)].some((kept) => !attempt(() => put(kept)).error);
}

/** Whether the address asks for what was saved, and not for something new. */
function isResumed({ hash, earlier }: Saved): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return location.hash === hash || (arrival?.type === "reload" && location.hash === earlier);
}

export function startSession(): Store {
  const saved = load();
  const store = new Store(saved?.timelines);
  if (saved && isResumed(saved)) store.show(saved.view);
  else store.open(readAddress(location.hash), !saved);

  // The place and the address that the browser's history was last given.
  let shown = store.place();
  let written = store.address();
  // The last address at that place, which may not have been written yet.
  let latest = written;
  let hash = location.hash;
  let earlier: string | undefined;
  const keep = (): boolean => (store.damage ? save(store, "damaged") : save(store, hash, earlier));
  let timer: number | undefined;
  const write = (): void => {
    // An address that has only just arrived must be read before it is written over.
    if (location.hash !== hash) return;
    if (store.damage) return;
    const address = store.address();
    const hasMoved = store.place() !== shown;
    if (hasMoved) history.replaceState(null, "", `#${latest}`);
    history[hasMoved ? "pushState" : "replaceState"](null, "", `#${address}`);
    shown = store.place();
    written = address;
    latest = address;
    earlier = hash;
    hash = location.hash;
    keep();
  };
  const catchUp = (): void => {
    timer = undefined;
    if (store.address() !== written) keepUp();
  };
  const keepUp = (): void => {
    const hasStayed = store.place() === shown;
    if (hasStayed) latest = store.address();
    if (hasStayed && timer !== undefined) return;
    clearTimeout(timer);
    timer = setTimeout(catchUp, PAUSE_MS);
    // Past its limit, a browser throws; the next change writes the address again.
    attempt(write);
  };

  let isArriving = false;
  store.subscribe(() => isArriving || keepUp());
  addEventListener("hashchange", () => {
    isArriving = true;
    earlier = undefined;
    hash = location.hash;
    store.open(readAddress(hash));
    isArriving = false;
    shown = store.place();
    clearTimeout(timer);
    timer = undefined;
    keepUp();
  });
  addEventListener("pagehide", keep);
  keepUp();
  if (!keep()) store.tell(t("storage-refused"));
  return store;
}
