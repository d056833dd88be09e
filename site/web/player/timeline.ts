// A run as a list of entries, each the state of one node over a range of steps. Any step can be read without replaying.

import { backwardBit, none, type Op, type SearchEvent, waits } from "./events";
import { Numbers } from "./numbers";
import type { Ordering } from "./payload";
import type { Unpacker } from "./unpacker";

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

const forever = 2 ** 31 - 1;

export class Timeline {
  /** The last step, which is the result. */
  readonly last: number;
  /** For each step, how many nodes wait after it, and how many have been reached by then. */
  readonly waiting: Int32Array;
  readonly reached: Int32Array;

  // The entries, as columns. There is one for each change.
  readonly node: Int32Array;
  readonly kind: Uint8Array;
  private readonly from: Int32Array;
  /** The step at which an entry stops waiting, or 0 if it never waited. */
  private readonly until: Int32Array;
  private readonly previous: Int32Array;
  /** For each node, in each half of the search, its last entry. */
  private readonly latest: Int32Array;
  private worked?: Numbers;

  constructor(
    private readonly run: Unpacker,
    private readonly ordering: Ordering,
  ) {
    this.last = run.steps.length;
    this.node = run.node;
    this.kind = run.kind;
    this.from = new Int32Array(run.node.length);
    this.until = new Int32Array(run.node.length);
    this.previous = new Int32Array(run.node.length);
    this.waiting = new Int32Array(this.last);
    this.reached = new Int32Array(this.last);
    this.latest = new Int32Array(2 * run.ground.length).fill(none);
    this.link();
  }

  /** They are worked out when first asked for, since a map with small cells shows none. */
  get numbers(): Numbers {
    this.worked ??= new Numbers(this.run, this.previous, this.ordering);
    return this.worked;
  }

  /** Ends each entry where the next at its node begins. */
  private link(): void {
    const { node, kind, from, until, previous, latest } = this;
    let [i, waiting, reached] = [0, 0, 0];
    for (let step = 0; step < this.last; step++) {
      for (const end = this.begun(step); i < end; i++) {
        const slot = 2 * (node[i] ?? 0) + ((kind[i] ?? 0) & backwardBit ? 1 : 0);
        const before = latest[slot] ?? none;
        latest[slot] = i;
        previous[i] = before;
        from[i] = step;
        if (waits(kind[i])) {
          until[i] = forever;
          waiting++;
        }
        if (before === none) reached++;
        else if (waits(kind[before])) {
          until[before] = step;
          waiting--;
        }
      }
      this.waiting[step] = waiting;
      this.reached[step] = reached;
    }
  }

  private entry(i: number): Entry {
    const { numbers } = this;
    return {
      node: this.node[i] ?? none,
      parent: numbers.parent[i] ?? none,
      g: numbers.g[i] ?? 0,
      h: numbers.h[i] ?? 0,
      f: numbers.f(i),
      op: (this.kind[i] ?? 0) & ~backwardBit,
      step: this.from[i] ?? 0,
      backward: numbers.side(i) !== 0,
    };
  }

  private find(node: number, backward: boolean, step: number): number {
    let i = node === none ? none : (this.latest[2 * node + Number(backward)] ?? none);
    while (i !== none && (this.from[i] ?? 0) > step) i = this.previous[i] ?? none;
    return i;
  }

  /** The number of entries begun by the end of a step. */
  begun(step: number): number {
    return step < 0 ? 0 : (this.run.ends[Math.min(step, this.last - 1)] ?? 0);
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
    const { parent } = this.numbers;
    const nodes: number[] = [];
    const most = this.reached[Math.min(step, this.last - 1)] ?? 0;
    let i = this.find(start.node, start.backward, step);
    for (; i !== none && nodes.length < most; i = this.find(parent[i] ?? none, start.backward, step)) {
      nodes.push(this.node[i] ?? none);
    }
    return nodes;
  }

  /** A step's events, of which only op, backward, node and parent are filled in. */
  events(step: number): SearchEvent[] {
    const current = this.run.current[step] ?? none;
    const events = this.run.steps[step]?.events ?? [];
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
    const { numbers } = this;
    const best: number[] = [];
    this.eachWaiting(step, (i) => {
      let place = best.length;
      while (place > 0 && numbers.compare(i, best[place - 1] ?? i) < 0) place--;
      if (place === most) return;
      best.splice(place, 0, i);
      best.length = Math.min(best.length, most);
    });
    return best.map((i) => this.entry(i));
  }

  /** The node that a step expands, as it waited; whether it had the best priority; and whether another had it too. */
  standing(step: number): { taken?: Entry; first: boolean; tied: boolean } {
    const { numbers } = this;
    const taken = this.previous[this.begun(step - 1)] ?? none;
    if (taken === none || !waits(this.kind[taken])) return { first: false, tied: false };
    const byPriority = this.ordering.keys[0] === "f";
    let first = !byPriority || !Number.isNaN(numbers.f(taken));
    let tied = false;
    this.eachWaiting(step - 1, (rival) => {
      if (rival === taken || numbers.side(rival) !== numbers.side(taken)) return;
      if (byPriority && numbers.f(rival) === numbers.f(taken)) tied = true;
      else if (numbers.compare(rival, taken) < 0) first = false;
    });
    return { taken: this.entry(taken), first, tied: first && tied };
  }
}
