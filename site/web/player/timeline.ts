// A run as a list of entries, each the state of one node over a range of steps. Any step can be read without replaying.

import { none, Op, type SearchEvent } from "./events";
import type { Ordering } from "./payload";
import type { Pattern, Unpacker } from "./unpacker";

export interface Entry {
  node: number;
  parent: number;
  g: number;
  h: number;
  f: number;
  /** The event that began the entry, and its step. */
  op: Op;
  step: number;
  backward: boolean;
}

export const backwardBit = 16;
const forever = 2 ** 31 - 1;

export class Timeline {
  /** The last step, which is the result. */
  readonly last: number;
  /** For each step, how many nodes wait after it, and how many have been reached by then. */
  readonly waiting: Int32Array;
  readonly reached: Int32Array;
  /** The greatest g of an expanded node. */
  farthest = 0;

  // The entries, as columns: a big run has a million. Kind is the op and backwardBit.
  readonly node: Int32Array;
  readonly kind: Uint8Array;
  readonly g: Float64Array;
  private readonly h: Float64Array;
  private readonly parent: Int32Array;
  private readonly from: Int32Array;
  /** The step at which an entry stops waiting, or 0 if it never waited. */
  private readonly until: Int32Array;
  private readonly previous: Int32Array;
  private readonly age: Int32Array;
  private count = 0;

  private readonly patterns: Pattern[];
  /** For each step, the number of entries begun by its end, and the node that it expands. */
  private readonly ends: Int32Array;
  private readonly current: Int32Array;
  /** For each node, in each half of the search, its last entry. */
  private readonly latest: Int32Array;

  constructor(
    run: Unpacker,
    private readonly ordering: Ordering,
  ) {
    this.patterns = run.steps;
    this.last = this.patterns.length;
    const entries = run.changes;
    this.node = new Int32Array(entries);
    this.kind = new Uint8Array(entries);
    this.g = new Float64Array(entries);
    this.h = new Float64Array(entries);
    this.parent = new Int32Array(entries);
    this.from = new Int32Array(entries);
    this.until = new Int32Array(entries);
    this.previous = new Int32Array(entries);
    this.age = new Int32Array(entries);
    this.ends = new Int32Array(this.last);
    this.current = new Int32Array(this.last);
    this.waiting = new Int32Array(this.last);
    this.reached = new Int32Array(this.last);
    this.latest = new Int32Array(2 * run.ground.length).fill(none);
    this.play(run);
  }

  private play(run: Unpacker): void {
    this.patterns.forEach((pattern, step) => {
      const current = run.begin(step);
      this.current[step] = current;
      this.waiting[step] = this.waiting[Math.max(step - 1, 0)] ?? 0;
      this.reached[step] = this.reached[Math.max(step - 1, 0)] ?? 0;
      for (const change of pattern.changes) {
        run.read(change);
        this.add(change, step, current, run.g, run.h);
      }
      this.ends[step] = this.count;
    });
  }

  /** Begins an entry. What the event leaves out is kept from the node's previous one. */
  private add(event: SearchEvent, step: number, current: number, g: number, h: number): void {
    const i = this.count++;
    const node = current + event.node;
    const slot = 2 * node + Number(event.backward);
    const before = this.latest[slot] ?? none;
    const known = before !== none;
    const parent = current + event.parent;
    this.latest[slot] = i;
    this.previous[i] = before;
    this.node[i] = node;
    this.kind[i] = event.op | (event.backward ? backwardBit : 0);
    this.from[i] = step;
    this.age[i] = i;
    this.parent[i] = parent >= 0 ? parent : known ? (this.parent[before] ?? none) : none;
    this.g[i] = known && Number.isNaN(g) ? (this.g[before] ?? g) : g;
    this.h[i] = known && Number.isNaN(h) ? (this.h[before] ?? h) : h;
    this.until[i] = event.op === Op.Expand ? 0 : forever;
    if (!known) this.reached[step] = (this.reached[step] ?? 0) + 1;
    const waited = known && this.waits(before);
    if (waited) this.until[before] = step;
    this.waiting[step] = (this.waiting[step] ?? 0) + Number(event.op !== Op.Expand) - Number(waited);
    if (event.op === Op.Expand) this.farthest = Math.max(this.farthest, g || 0);
    else if (waited && this.f(before) === this.f(i) && this.compare(before, i) < 0)
      this.age[i] = this.age[before] ?? i;
  }

  private waits(i: number): boolean {
    return ((this.kind[i] ?? 0) & ~backwardBit) !== Op.Expand;
  }

  private side(i: number): number {
    return (this.kind[i] ?? 0) & backwardBit;
  }

  private f(i: number): number {
    const { g, h } = this.ordering;
    return (g && g * (this.g[i] ?? 0)) + (h && Math.round(h * (this.h[i] ?? 0)));
  }

  /** Orders two waiting entries as the search would take them. */
  private compare(a: number, b: number): number {
    let order = this.side(a) - this.side(b);
    for (const key of this.ordering.keys) {
      if (key === "f") order ||= (this.f(a) || 0) - (this.f(b) || 0);
      else if (key === "h") order ||= (this.h[a] || 0) - (this.h[b] || 0);
      else order ||= ((this.age[a] ?? 0) - (this.age[b] ?? 0)) * (key === "oldest" ? 1 : -1);
      if (order) break;
    }
    return order;
  }

  private entry(i: number): Entry {
    return {
      node: this.node[i] ?? none,
      parent: this.parent[i] ?? none,
      g: this.g[i] ?? 0,
      h: this.h[i] ?? 0,
      f: this.f(i),
      op: (this.kind[i] ?? 0) & ~backwardBit,
      step: this.from[i] ?? 0,
      backward: this.side(i) !== 0,
    };
  }

  private find(node: number, backward: boolean, step: number): number {
    let i = node === none ? none : (this.latest[2 * node + Number(backward)] ?? none);
    while (i !== none && (this.from[i] ?? 0) > step) i = this.previous[i] ?? none;
    return i;
  }

  /** The number of entries begun by the end of a step. */
  begun(step: number): number {
    return step < 0 ? 0 : (this.ends[Math.min(step, this.last - 1)] ?? 0);
  }

  /** What is known of a node after a step: by the given half of the search, or else by the other. */
  at(node: number, step: number, backward = false): Entry | undefined {
    let i = this.find(node, backward, step);
    if (i === none) i = this.find(node, !backward, step);
    return i === none ? undefined : this.entry(i);
  }

  /** Everything that has happened to a node by the end of a step, oldest first. */
  history(node: number, step: number): Entry[] {
    const indices: number[] = [];
    for (const backward of [false, true]) {
      for (let i = this.find(node, backward, step); i !== none; i = this.previous[i] ?? none) indices.push(i);
    }
    return indices.sort((a, b) => a - b).map((i) => this.entry(i));
  }

  /** The chain of parents from a node. A faulty run's may go round in a circle. */
  route(start: Entry, step: number): number[] {
    const nodes: number[] = [];
    const most = this.reached[Math.min(step, this.last - 1)] ?? 0;
    let i = this.find(start.node, start.backward, step);
    for (; i !== none && nodes.length < most; i = this.find(this.parent[i] ?? none, start.backward, step)) {
      nodes.push(this.node[i] ?? none);
    }
    return nodes;
  }

  /** A step's events, of which only op, backward, node and parent are filled in. */
  events(step: number): SearchEvent[] {
    const current = this.current[step] ?? none;
    const events = this.patterns[step]?.events ?? [];
    return events.map((event) => ({ ...event, node: current + event.node, parent: current + event.parent }));
  }

  /** Calls visit, newest first, with each entry that waits after a step. */
  eachWaiting(step: number, visit: (i: number) => void): void {
    const { until } = this;
    let left = this.waiting[Math.min(step, this.last - 1)] ?? 0;
    for (let i = this.begun(step) - 1; left > 0 && i >= 0; i--) {
      if ((until[i] ?? 0) <= step) continue;
      visit(i);
      left--;
    }
  }

  /** The first few nodes of the frontier after a step, next to be expanded first. */
  frontier(step: number, most: number): Entry[] {
    const best: number[] = [];
    this.eachWaiting(step, (i) => {
      let place = best.length;
      while (place > 0 && this.compare(i, best[place - 1] ?? i) < 0) place--;
      if (place === most) return;
      best.splice(place, 0, i);
      best.length = Math.min(best.length, most);
    });
    return best.map((i) => this.entry(i));
  }

  /** The node that a step expands, as it waited; whether it had the best priority; and whether another had it too. */
  standing(step: number): { taken?: Entry; first: boolean; tied: boolean } {
    const taken = this.previous[this.begun(step - 1)] ?? none;
    if (taken === none || !this.waits(taken)) return { first: false, tied: false };
    const byPriority = this.ordering.keys[0] === "f";
    let first = !byPriority || !Number.isNaN(this.f(taken));
    let tied = false;
    this.eachWaiting(step - 1, (rival) => {
      if (rival === taken || this.side(rival) !== this.side(taken)) return;
      if (byPriority && this.f(rival) === this.f(taken)) tied = true;
      else if (this.compare(rival, taken) < 0) first = false;
    });
    return { taken: this.entry(taken), first, tied: first && tied };
  }
}
