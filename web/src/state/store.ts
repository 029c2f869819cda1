// One store for the whole page. Each view has its state, and the states before and after it.

import {
  type Address,
  addressOf,
  fragmentOf,
  SLICES,
  type States,
  VIEWS,
  type View,
} from "./address";

/** How many changes to a view can be undone. */
const MAX_PAST = 200;

export interface Timeline<S> {
  past: S[];
  present: S;
  future: S[];
}

export type Timelines = { [V in View]: Timeline<States[V]> };

export class Store {
  view: View = "set";
  timelines: Timelines;
  /** What is wrong with the address, which stays until the user moves on, to be mended. */
  damage?: string;
  /** What the user should know, until it is closed or the state changes. */
  notice?: string;
  /** The run of changes that is still open, such as the typing of one title. */
  #run?: string;
  #listeners = new Set<() => void>();

  constructor(saved: Partial<Timelines> = {}) {
    const timeline = (view: View): Timeline<unknown> =>
      saved[view] ?? { past: [], present: SLICES[view].initial(), future: [] };
    this.timelines = Object.fromEntries(VIEWS.map((view) => [view, timeline(view)])) as Timelines;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get<V extends View>(view: V): States[V] {
    return this.#timeline(view).present;
  }

  /** The address of a view as it now stands. */
  address(view: View = this.view): string {
    return addressOf(view, this.get(view), this.get("set"));
  }

  /** What has an entry of its own in the browser's history: a view, or a page of one. */
  place<V extends View>(view = this.view as V): string {
    return `${view} ${SLICES[view].page?.(this.get(view)) ?? ""}`;
  }

  /** A change that can be undone. Changes in a row that name the same `run` are undone together. */
  change<V extends View>(view: V, state: States[V], run?: string): void {
    const { past, present } = this.#timeline(view);
    if (JSON.stringify(state) === JSON.stringify(present)) return;
    const goesOn = run !== undefined && this.#run === `${view} ${run}`;
    const earlier = goesOn ? past : [...past, present].slice(-MAX_PAST);
    this.#put(view, { past: earlier, present: state, future: [] });
    this.#run = run && `${view} ${run}`;
  }

  /** A change that is no step of its own, such as the arrival of a puzzle that was asked for. */
  amend<V extends View>(view: V, state: States[V]): void {
    this.#put(view, { ...this.#timeline(view), present: state });
  }

  undo<V extends View>(view: V): void {
    const { past, present, future } = this.#timeline(view);
    const earlier = past.at(-1);
    if (earlier === undefined) return;
    const restored = this.#restored(view, earlier);
    this.#put(view, { past: past.slice(0, -1), present: restored, future: [present, ...future] });
  }

  redo<V extends View>(view: V): void {
    const { past, present, future } = this.#timeline(view);
    const [later, ...rest] = future;
    if (later === undefined) return;
    this.#put(view, {
      past: [...past, present],
      present: this.#restored(view, later),
      future: rest,
    });
  }

  show(view: View): void {
    this.view = view;
    this.damage = undefined;
    this.tell(undefined);
  }

  tell(notice: string | undefined): void {
    this.notice = notice;
    this.#run = undefined;
    for (const listener of this.#listeners) listener();
  }

  /** Goes to an address. What it replaces can be had back by undoing, unless it `isFirst`. */
  open({ view, states, notes, damage }: Address, isFirst = false): void {
    const take = <V extends View>(view: V, state: States[V] | undefined): void => {
      if (!state || fragmentOf(view, state) === fragmentOf(view, this.get(view))) return;
      if (isFirst) this.amend(view, state);
      else this.change(view, this.#restored(view, state));
    };
    for (const one of VIEWS) take(one, states[one]);
    this.view = view;
    this.damage = damage;
    this.tell(notes.join(" ") || undefined);
  }

  #timeline<V extends View>(view: V): Timeline<States[V]> {
    return this.timelines[view];
  }

  #restored<V extends View>(view: V, state: States[V]): States[V] {
    return SLICES[view].restore?.(state, this.get(view)) ?? state;
  }

  #put<V extends View>(view: V, timeline: Timeline<States[V]>): void {
    this.timelines = { ...this.timelines, [view]: timeline };
    this.tell(undefined);
  }
}
