// The numbers and parents of a timeline's entries, and the order that they give the frontier.

import { backwardBit, none, waits } from "./events";
import type { Ordering } from "./payload";
import type { Unpacker } from "./unpacker";

export class Numbers {
  readonly g: Float64Array;
  readonly h: Float64Array;
  readonly parent: Int32Array;
  /** The greatest g of an expanded node. */
  readonly farthest: number;
  private readonly kind: Uint8Array;
  private readonly age: Int32Array;

  /** Previous gives each entry's predecessor at its node, from which it keeps whatever its event leaves out. */
  constructor(
    run: Unpacker,
    previous: Int32Array,
    private readonly ordering: Ordering,
  ) {
    ({ g: this.g, h: this.h, parent: this.parent } = run.values());
    this.kind = run.kind;
    this.age = new Int32Array(previous.length);
    let farthest = 0;
    for (let i = 0; i < previous.length; i++) {
      const before = previous[i] ?? none;
      if (!waits(this.kind[i])) farthest = Math.max(farthest, this.g[i] || 0);
      this.age[i] = i;
      if (before !== none) this.inherit(i, before);
    }
    this.farthest = farthest;
  }

  private inherit(i: number, before: number): void {
    const { g, h, parent, kind, age } = this;
    if (parent[i] === none) parent[i] = parent[before] ?? none;
    if (Number.isNaN(g[i])) g[i] = g[before] ?? 0;
    if (Number.isNaN(h[i])) h[i] = h[before] ?? 0;
    const stillWaits = waits(kind[before]) && waits(kind[i]);
    if (stillWaits && this.f(before) === this.f(i) && this.compare(before, i) < 0) age[i] = age[before] ?? i;
  }

  /** The half of a bidirectional search that an entry is in: 0 for the start's. */
  side(i: number): number {
    return (this.kind[i] ?? 0) & backwardBit;
  }

  f(i: number): number {
    const { g, h } = this.ordering;
    return (g && g * (this.g[i] ?? 0)) + (h && Math.round(h * (this.h[i] ?? 0)));
  }

  /** Orders two waiting entries as the search would take them. */
  compare(a: number, b: number): number {
    let order = this.side(a) - this.side(b);
    for (const key of this.ordering.keys) {
      if (key === "f") order ||= (this.f(a) || 0) - (this.f(b) || 0);
      else if (key === "h") order ||= (this.h[a] || 0) - (this.h[b] || 0);
      else order ||= ((this.age[a] ?? 0) - (this.age[b] ?? 0)) * (key === "oldest" ? 1 : -1);
      if (order) break;
    }
    return order;
  }
}
