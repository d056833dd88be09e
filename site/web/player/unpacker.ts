// Undoes site/figure/pack.go, which describes the format.

import { none, Op, type SearchEvent } from "./events";
import { type Bearing, Reader } from "./payload";

export interface Streams {
  taken: Uint8Array;
  steps: Uint8Array;
  patterns: Uint8Array;
}

export interface Pattern {
  events: SearchEvent[];
  /** Those of the events that change a node. */
  changes: SearchEvent[];
}

function readPattern(reader: Reader): Pattern {
  const events: SearchEvent[] = [];
  while (reader.more) {
    const head = reader.byte();
    const op: Op = head & 15;
    const node = reader.signed();
    const usualParent = op === Op.Expand ? Number.NaN : 0;
    const parent = head & 32 ? reader.signed() : usualParent;
    const g = head & 64 ? reader.signed() : Number.NaN;
    const h = head & 128 ? reader.signed() : Number.NaN;
    events.push({ op, backward: (head & 16) !== 0, node, parent, g, h });
  }
  return { events, changes: events.filter((event) => event.op <= Op.Expand) };
}

/** The pattern of each step but the last, which has no events. */
function readSteps(streams: Streams): Pattern[] {
  const patterns: Pattern[] = [];
  const spelt = new Reader(streams.patterns);
  const steps: Pattern[] = [];
  for (const numbers = new Reader(streams.steps); numbers.more; ) {
    const number = numbers.unsigned();
    patterns[number] ??= readPattern(new Reader(spelt.section()));
    steps.push(patterns[number]);
  }
  return steps;
}

const gainSlots = 4096;

function guess({ goal, stride, rate }: Bearing, cell: number): number {
  const dx = (cell % stride) - (goal % stride);
  const dy = Math.floor(cell / stride) - Math.floor(goal / stride);
  return Math.trunc(rate * Math.sqrt(dx * dx + dy * dy));
}

/** Works through a run: call begin for each step, and then read for each of its changes. */
export class Unpacker {
  readonly steps: Pattern[];
  readonly changes: number;
  /** The g and h of the change read last. */
  g = 0;
  h = 0;

  private readonly taken: Reader;
  private readonly gains = new Float64Array(gainSlots);
  /** Three numbers for each push: its node, g and h. The first place is kept for a node that never was pushed. */
  private readonly pushes: Float64Array;
  private pushed = 0;
  private lastTaken = 0;
  private current = none;
  private baseG = 0;
  private baseH = 0;

  constructor(
    streams: Streams,
    readonly ground: Uint8Array,
    private readonly bearing?: Bearing,
  ) {
    this.steps = readSteps(streams);
    this.changes = this.steps.reduce((sum, pattern) => sum + pattern.changes.length, 0);
    this.pushes = new Float64Array(3 * (this.changes + 1));
    this.taken = new Reader(streams.taken);
  }

  /** Gives the node that a step expands. */
  begin(step: number): number {
    if (step === 0) return none;
    const code = this.taken.unsigned();
    if (code > 0) this.lastTaken += code % 2 ? (code - 1) / 2 : -code / 2;
    else this.pushes[0] = this.taken.unsigned();
    const source = code > 0 ? 3 * this.lastTaken : 0;
    this.current = this.pushes[source] ?? none;
    this.baseG = this.pushes[source + 1] ?? 0;
    this.baseH = this.pushes[source + 2] ?? 0;
    return this.current;
  }

  read(change: SearchEvent): void {
    const { bearing, current, gains, pushes } = this;
    const node = current + change.node;
    this.g = this.baseG + change.g;
    this.h = this.baseH + change.h;
    if (change.op === Op.Expand) {
      this.baseG += change.g || 0;
      this.baseH += change.h || 0;
      return;
    }
    const slot = (change.node * 37 + (this.ground[node] ?? 0)) & (gainSlots - 1);
    this.g += gains[slot] ?? 0;
    gains[slot] = (gains[slot] ?? 0) + (change.g || 0);
    if (bearing && current !== none) this.h += guess(bearing, node) - guess(bearing, current);
    this.pushed += 3;
    pushes[this.pushed] = node;
    pushes[this.pushed + 1] = this.g || 0;
    pushes[this.pushed + 2] = this.h || 0;
  }
}
