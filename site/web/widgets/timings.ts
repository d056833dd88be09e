// Times searches on the reader's own machine, and adds the times to a table.

import { Engine, explain } from "../live/engine";
import type { Timing } from "../live/protocol";
import { button, make } from "../player/dom";
import { row, statusLine } from "./fields";

/** A browser runs WebAssembly unoptimised at first, so each search's best pass counts. */
const passes = 4;

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function duration(microseconds: number): string {
  if (microseconds < 1) return `${threeDigits.format(microseconds * 1000)} ns`;
  return microseconds < 1000
    ? `${threeDigits.format(microseconds)} µs`
    : `${threeDigits.format(microseconds / 1000)} ms`;
}

const columns: [string, (timing: NonNullable<Timing>) => number][] = [
  ["Time", (timing) => timing.microseconds],
  ["Time for each expansion", (timing) => timing.microseconds / timing.expanded],
];

/** Fills in a row's times, in so many columns, which it adds if need be. */
export function showTiming(root: Element, index: number, timing: Timing, count = columns.length): void {
  const table = root.querySelector("table");
  const [head, line] = [table?.tHead?.rows[0], table?.tBodies[0]?.rows[index]];
  const timed = { class: "output-number timed" };
  const shown = columns.slice(0, count);
  if (!head?.querySelector(".timed"))
    head?.append(...shown.map(([name]) => make("th", { ...timed, scope: "col" }, name)));
  for (const old of line?.querySelectorAll(".timed") ?? []) old.remove();
  line?.append(...shown.map(([, value]) => make("td", timed, timing ? duration(value(timing)) : "–")));
}

export function mountTimings(
  element: HTMLElement,
  setup: { problems: string[]; algorithms: string[] },
): void {
  const engine = new Engine();
  const status = statusLine();
  let busy = false;
  const measure = async () => {
    if (busy) return;
    busy = true;
    status.textContent = "Measuring…";
    try {
      const best: Timing[] = [];
      for (let pass = 0; pass < passes; pass++) {
        for (const [i, algorithm] of setup.algorithms.entries()) {
          const timing = await engine.call("time", { problems: setup.problems, algorithm });
          if (timing && timing.microseconds < (best[i]?.microseconds ?? Number.POSITIVE_INFINITY))
            best[i] = timing;
          if (pass > 0) showTiming(element, i, best[i] ?? null);
        }
      }
      status.textContent =
        "The mean time of one search, as WebAssembly on this machine. It varies from run to run.";
    } catch (error) {
      status.textContent = explain(error);
    }
    busy = false;
  };
  element.append(row(button("Measure in this browser", measure, "primary"), status));
}
