// The events of a run, and its numbers.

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

/** An event's kind is its op, plus this in the goal's half of a bidirectional search. */
export const backwardBit = 16;

/** Whether an event of this kind, which changes its node, leaves it on the frontier. */
export function waits(kind = 0): boolean {
  return (kind & ~backwardBit) !== Op.Expand;
}

/** In a pattern, node, parent, g and h are relative to the step's expanded node. A number that the trace leaves out is NaN. */
export interface SearchEvent {
  op: Op;
  backward: boolean;
  node: number;
  parent: number;
  g: number;
  h: number;
}

/** A cost in billionths, written as Go's Cost.Short writes it. */
export function short(cost: number): string {
  if (Number.isNaN(cost)) return "?";
  if (cost > 9e18) return "∞";
  if (cost > 0 && cost < 1e7) return (cost / 1e9).toFixed(9).replace(/0+$/, "");
  return String(Math.round(cost / 1e7) / 100);
}
