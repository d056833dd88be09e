// Undoes site/figure/pack.go, which describes the format.

import { backwardBit, none, Op, type SearchEvent } from "./events";
import { type Bearing, Reader } from "./payload";

interface Streams {
  taken: Uint8Array;
  steps: Uint8Array;
  patterns: Uint8Array;
}

interface Pattern {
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
    events.push({ op, backward: (head & backwardBit) !== 0, node, parent, g, h });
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

/** A run's changes to nodes, as columns: a big run has a million. */
export class Unpacker {
  readonly node: Int32Array;
  readonly kind: Uint8Array;
  /** For each step, its pattern, the node that it expands, and the number of changes made by its end. */
  readonly steps: Pattern[];
  readonly current: Int32Array;
  readonly ends: Int32Array;
  /** For each step, the change that put its node on the frontier, if any did. */
  private readonly source: Int32Array;

  constructor(
    streams: Streams,
    readonly ground: Uint8Array,
    private readonly bearing?: Bearing,
  ) {
    this.steps = readSteps(streams);
    const changes = this.steps.reduce((sum, pattern) => sum + pattern.changes.length, 0);
    this.node = new Int32Array(changes);
    this.kind = new Uint8Array(changes);
    this.current = new Int32Array(this.steps.length).fill(none);
    this.source = this.current.slice();
    this.ends = new Int32Array(this.steps.length);
    this.readNodes(new Reader(streams.taken));
  }

  private readNodes(taken: Reader): void {
    const { node, kind, steps, current, source, ends } = this;
    const pushes = new Int32Array(node.length + 1);
    let [i, pushed, lastTaken] = [0, 0, 0];
    for (let step = 0; step < steps.length; step++) {
      const code = step > 0 ? taken.unsigned() : none;
      if (code === 0) current[step] = taken.unsigned();
      if (code > 0) {
        lastTaken += code & 1 ? code >> 1 : -(code >> 1);
        source[step] = pushes[lastTaken] ?? none;
        current[step] = node[source[step] ?? none] ?? none;
      }
      for (const change of steps[step]?.changes ?? []) {
        if (change.op !== Op.Expand) pushes[++pushed] = i;
        node[i] = (current[step] ?? none) + change.node;
        kind[i++] = change.op | (change.backward ? backwardBit : 0);
      }
      ends[step] = i;
    }
  }

  /** Works out each change's g, h and parent. Where the trace leaves them out they are NaN, NaN and none. */
  values(): { g: Float64Array; h: Float64Array; parent: Int32Array } {
    const { bearing, ground, steps } = this;
    const { length } = this.node;
    const [g, h, parent] = [new Float64Array(length), new Float64Array(length), new Int32Array(length)];
    const gains = new Float64Array(gainSlots);
    for (let step = 0, i = 0; step < steps.length; step++) {
      const current = this.current[step] ?? none;
      const source = this.source[step] ?? none;
      let baseG = source === none ? 0 : g[source] || 0;
      let baseH = source === none ? 0 : h[source] || 0;
      for (const change of steps[step]?.changes ?? []) {
        const node = current + change.node;
        let guessedG = baseG;
        let guessedH = baseH;
        if (change.op === Op.Expand) {
          baseG += change.g || 0;
          baseH += change.h || 0;
        } else {
          const slot = (change.node * 37 + (ground[node] ?? 0)) & (gainSlots - 1);
          guessedG += gains[slot] ?? 0;
          gains[slot] = (gains[slot] ?? 0) + (change.g || 0);
          if (bearing && current !== none) guessedH += guess(bearing, node) - guess(bearing, current);
        }
        g[i] = guessedG + change.g;
        h[i] = guessedH + change.h;
        parent[i++] = Number.isNaN(change.parent) ? none : current + change.parent;
      }
    }
    return { g, h, parent };
  }
}
