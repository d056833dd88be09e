// What stands beside the map: the frontier in order, and the pseudocode lit in step.

import { make, refill } from "./dom";
import { short } from "./events";
import type { Search } from "./model";

const listed = 7;

function frontierTable({ timeline, map, ordering }: Search, step: number): HTMLElement {
  const columns = (["g", "h", "f"] as const).filter((name) => {
    if (name === "f") return ordering.g > 0 && ordering.h > 0;
    return name === "g" || ordering.h > 0;
  });
  // A big map's long numbers leave no room for the parent.
  const shown = columns.length === 3 && map.size > 10_000 ? 3 : 4;
  const headings = ["node", ...[...columns, "from"].slice(0, shown)].map((name) =>
    make("th", { scope: "col" }, name),
  );
  const rows = timeline.frontier(step, listed).map((entry) => {
    const cells = [
      ...columns.map((name) => short(entry[name])),
      entry.parent < 0 ? "–" : map.label(entry.parent),
    ];
    const kind = [entry.step === step && "fresh", entry.backward && "backward"].filter(Boolean).join(" ");
    const name = make("th", { scope: "row", title: map.label(entry.node) }, map.label(entry.node));
    return make(
      "tr",
      { class: kind },
      name,
      ...cells.slice(0, shown).map((text) => make("td", { title: text }, text)),
    );
  });
  return make("table", {}, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...rows));
}

function codeLines({ timeline, words, found, complete }: Search, step: number): HTMLElement[] {
  const ops = step > 0 ? timeline.events(step).reduce((set, event) => set | (1 << event.op), 0) : 0;
  let moment = step === 0 ? "start" : "";
  if (step >= timeline.last && complete) moment = found ? "found" : "none";
  return (words?.code ?? []).map(({ text, indent, when, lit }) => {
    const content = when === moment || ops & lit ? make("mark", {}, text) : text;
    return make("li", { style: `--indent:${indent}` }, content);
  });
}

export class Panels {
  private readonly heading = make("span");
  private readonly frontier = make("div", { class: "player-frontier" });
  private readonly code = make("ol", { class: "player-code" });
  readonly element = make(
    "div",
    { class: "player-panels" },
    make(
      "div",
      {},
      make("p", { class: "panel-title" }, make("b", {}, "Frontier"), " ", this.heading),
      this.frontier,
    ),
    make("div", {}, make("p", { class: "panel-title" }, make("b", {}, "Algorithm")), this.code),
  );

  update(search: Search, step: number): void {
    const waiting = search.timeline.waiting[Math.min(step, search.timeline.last - 1)] ?? 0;
    const order = waiting > listed ? `, first ${listed} shown` : ", next on top";
    this.heading.textContent = waiting > 0 ? `${waiting} waiting${order}` : "empty";
    refill(this.frontier, frontierTable(search, step));
    refill(this.code, ...codeLines(search, step));
  }
}
