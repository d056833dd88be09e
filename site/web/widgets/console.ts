// The game's debug console: the planner's figures, and its latest answers.

import type { GameFrame } from "../live/protocol";
import { make } from "../player/dom";

/** The figures are for this many frames at a time, since they would be a blur otherwise. */
const framesShown = 12;

export class DebugConsole {
  private readonly figures = make("dl");
  private readonly log = make("pre", { tabindex: "0" });
  readonly element = make(
    "details",
    { class: "game-console", open: "" },
    make("summary", {}, "Debug console"),
    this.figures,
    this.log,
  );
  private recent: GameFrame["stats"][] = [];

  add(frame: GameFrame, now: boolean): void {
    const { stats } = frame;
    if (this.recent.push(stats) < framesShown && !now) return;
    const most = (name: keyof typeof stats) => Math.max(...this.recent.map((each) => each[name]));
    const lines = {
      Frame: frame.number,
      "Planning, worst frame": `${(most("Time") / 1e6).toFixed(1)} ms`,
      "Expanded, worst frame": most("Expanded"),
      "In the queue": stats.Queued,
      Searches: stats.Misses,
      "Cache hits": stats.Hits,
      "Paths cached": `${stats.Cached} (${Math.ceil(stats.CacheBytes / 1024)} KB)`,
      "Restarted by edits": stats.Restarts,
    };
    this.recent = [];
    this.figures.replaceChildren(
      ...Object.entries(lines).map(([name, value]) =>
        make("div", {}, make("dt", {}, name), make("dd", {}, String(value))),
      ),
    );
    this.log.textContent = (frame.log ?? []).join("\n");
  }
}
