// A game loop. Each of the browser's frames asks the engine for one of the game's, and draws it.

import { Engine, explain } from "../live/engine";
import { Sketch } from "../live/sketch";
import type { FigurePlayer } from "../player/api";
import { button, make } from "../player/dom";
import { DebugConsole } from "./console";
import { labelled, row, statusLine } from "./fields";
import { Walkers } from "./walkers";

interface Setup {
  problem: string;
  places: number;
  seed: number;
  walkers: number;
  budget: number;
  cache: boolean;
}

/** After a longer gap, such as a hidden tab, the game goes on from where it was. */
const longestFrame = 0.1;

function slider(label: string, value: number, min: number, max: number, step: number) {
  const range = {
    min: String(min),
    max: String(Math.max(max, value)),
    step: String(step),
    value: String(value),
  };
  const input = make("input", { type: "range", ...range });
  const element = labelled("", input);
  const show = () => element.firstElementChild?.replaceChildren(label.replace("#", input.value));
  input.addEventListener("input", show);
  show();
  return { input, element };
}

class Game {
  private readonly engine = new Engine();
  private readonly console = new DebugConsole();
  private readonly status = statusLine();
  private readonly toggle = button("Start", () => this.setPlaying(!this.playing), "primary");
  private readonly cache = make("input", { type: "checkbox" });
  private readonly count: ReturnType<typeof slider>;
  private readonly budget: ReturnType<typeof slider>;
  private opened?: Promise<Walkers>;
  private playing = false;
  private looping = false;
  private visible = true;
  private scatter = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly player: FigurePlayer,
    private readonly setup: Setup,
  ) {
    this.count = slider("# walkers", setup.walkers, 1, 2000, 1);
    this.budget = slider("# ms a frame", setup.budget, 0.1, 8, 0.1);
    this.cache.checked = setup.cache;
    const step = button("One frame", () => {
      this.setPlaying(false);
      this.frame(1 / 60).catch((error) => this.fail(error));
    });
    const scatter = button("New goals for all", () => {
      this.scatter = true;
    });
    element.append(
      row(this.toggle, step, scatter, this.count.element, this.budget.element, labelled("Cache", this.cache)),
      this.status,
    );
    new IntersectionObserver((entries) => {
      this.visible = entries.at(-1)?.isIntersecting ?? false;
      if (!element.isConnected) this.engine.stop("the game was replaced");
      void this.loop();
    }).observe(element);
  }

  private async open(): Promise<Walkers> {
    const { engine, player, element } = this;
    this.status.textContent = "Starting the engine…";
    player.replace(await engine.call("game.open", this.setup));
    new Sketch(player, { withEnds: false, apply: (edits) => engine.call("game.edit", edits) });
    element.querySelector(".output-prose")?.remove();
    element.append(this.console.element);
    this.status.textContent =
      "Dots are walking, and squares wait for a path. The line is one walker's route. Draw walls in their way.";
    return new Walkers(player);
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.toggle.textContent = playing ? "Pause" : "Start";
    void this.loop();
  }

  private async loop(): Promise<void> {
    if (this.looping) return;
    this.looping = true;
    try {
      for (let before = performance.now(); this.playing && this.visible; ) {
        const now = await new Promise(requestAnimationFrame);
        await this.frame(Math.min(Math.max(now - before, 0) / 1000, longestFrame));
        before = now;
      }
    } catch (error) {
      this.fail(error);
    }
    this.looping = false;
  }

  private async frame(seconds: number): Promise<void> {
    this.opened ??= this.open();
    const walkers = await this.opened;
    const { scatter } = this;
    this.scatter = false;
    const frame = await this.engine.call("game.frame", {
      walkers: this.count.input.valueAsNumber,
      budget: this.budget.input.valueAsNumber,
      cache: this.cache.checked,
      seconds,
      scatter,
    });
    walkers.draw(frame);
    this.console.add(frame, !this.playing || frame.number === 1);
  }

  private fail(error: unknown): void {
    this.setPlaying(false);
    this.status.textContent = explain(error);
  }
}

export async function mountGame(element: HTMLElement, setup: Setup): Promise<void> {
  const [player] = await window.players.mount(element);
  if (player) new Game(element, player, setup);
}
