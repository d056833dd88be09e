// The events of a packed run. site/figure/pack.go describes the format.

import { Reader } from "./payload";

export enum Op {
  Push,
  Improve,
  Reopen,
  Expand,
  SkipExpanded,
  SkipWaiting,
  Back,
  Scan,
  Forced,
}

export const none = -1;

/** In a pattern, node, parent, g and h are relative to the step's expanded node. A number that the trace leaves out is NaN. */
export interface SearchEvent {
  op: Op;
  backward: boolean;
  node: number;
  parent: number;
  g: number;
  h: number;
}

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
export function readSteps(streams: Streams): Pattern[] {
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

/** A cost in billionths, written as Go's Cost.Short writes it. */
export function short(cost: number): string {
  if (Number.isNaN(cost)) return "?";
  if (cost > 9e18) return "∞";
  if (cost > 0 && cost < 1e7) return (cost / 1e9).toFixed(9).replace(/0+$/, "");
  return String(Math.round(cost / 1e7) / 100);
}
