// Fills in the trace's own templates to say what a step did. A test holds it to the words of Go's Replay.Sentence.

import { none, Op, type SearchEvent, short } from "./events";
import type { Search } from "./model";
import type { Phrases } from "./payload";

const listedNodes = 3;

function fill(template: string, values: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
}

function list({ map }: Search, nodes: number[]): string {
  if (nodes.length > listedNodes) return `${nodes.length} nodes`;
  const labels = nodes.map((node) => map.label(node));
  return [labels.slice(0, -1).join(", "), labels.at(-1)].filter(Boolean).join(" and ");
}

function opening({ timeline, map }: Search, phrases: Phrases, step: number, expansion: SearchEvent): string {
  const { taken, first, tied } = timeline.standing(step);
  let template = first ? phrases.expand : phrases.plain;
  if (tied) template = phrases.tied;
  if (expansion.backward) template = phrases.backward + template.charAt(0).toLowerCase() + template.slice(1);
  const numbers: Record<string, string> = taken
    ? { g: short(taken.g), h: short(taken.h), f: short(taken.f) }
    : {};
  return fill(template, { node: map.label(expansion.node), ...numbers });
}

export function sentence(search: Search, step: number): string {
  const { words, timeline } = search;
  if (!words) return "";
  const { phrases } = words;
  if (step >= timeline.last) return `${phrases.result}.`;
  const events = timeline.events(step);
  const [expansion] = events;
  if (!expansion) return "The search begins.";
  const clause = (template: string, ...ops: Op[]): string[] => {
    const chosen = events.filter((event) => ops.includes(event.op));
    const nodes = chosen.map((event) => event.node);
    const parents = chosen
      .map((event) => event.parent)
      .filter((at, i, all) => at !== none && at !== all[i - 1]);
    const values = { nodes: list(search, nodes), parents: list(search, parents) };
    return nodes.length > 0 ? [fill(template, values)] : [];
  };
  if (step === 0) return `${clause(phrases.start, Op.Push).join()}.`;
  const clauses = [opening(search, phrases, step, expansion)];
  if (step === timeline.last - 1 && !search.bidirectional && search.goals.has(expansion.node)) {
    return `${clauses[0]}; ${phrases.goal}.`;
  }
  clauses.push(...clause(phrases.push, Op.Push), ...clause(phrases.improve, Op.Improve));
  clauses.push(...clause(phrases.reopen, Op.Reopen));
  if (clauses.length > 1) {
    const unplaced = events.some((event) => event.op === Op.Forced && event.parent === none);
    clauses.push(
      ...clause(unplaced ? phrases.forced : phrases.forcedAt, Op.Forced),
      ...clause(phrases.skip, Op.SkipExpanded, Op.SkipWaiting),
    );
  } else if (events.length > 1) {
    clauses.push(phrases.deadEnd);
  }
  return `${[...clauses, ...clause(phrases.back, Op.Back)].join("; ")}.`;
}
