// The check page: the report of `frontier check` or `frontier diff`, made in the browser.

import { Engine, explain } from "../live/engine";
import { button, make } from "../player/dom";
import { labelled, row, select, statusLine } from "./fields";
import { FileField, textFile } from "./file";
import { FlagFields, type ToolSetup } from "./flags";

const usual = ["moves", "corners", "heuristic"];

/** What a breadth-first search prints if it takes from the wrong end of its queue. */
const example = {
  map: "S...\n.#..\n...G\n",
  log: ["0, 0", "0, 1", "0, 2", "1, 2", "2, 2", "3, 2"].map((cell) => `visiting (${cell})\n`).join(""),
};

class Checker {
  private readonly engine = new Engine();
  private readonly status = statusLine();
  private readonly report = make("div", { class: "widget-report" });
  private readonly map = new FileField("The map", "map", (message) => this.say(message));
  private readonly first = new FileField("What your program printed", "log", (message) => this.say(message));
  private readonly second = new FileField("The run to compare it with", "second log", (message) =>
    this.say(message),
  );
  private readonly task = select("task", [
    ["check", "Check a log"],
    ["diff", "Compare two runs"],
  ]);
  private readonly algorithm: HTMLSelectElement;
  private readonly flags: FlagFields;
  private readonly conventions: FlagFields;
  private readonly submitter = make("button", { class: "primary" }, "Check");

  constructor(element: HTMLElement, setup: ToolSetup) {
    this.algorithm = select("algo", [["", "A*, or a trace's own"], ...setup.algorithms]);
    this.flags = new FlagFields(setup.flags);
    this.conventions = new FlagFields(setup.conventions);
    const more = [...this.flags.rest(usual), ...this.conventions.rest([])];
    const form = make(
      "form",
      {},
      row(labelled("Task", this.task), labelled("Search", this.algorithm), ...this.flags.brief(usual)),
      make("div", { class: "widget-files" }, this.map.element, this.first.element, this.second.element),
      make("details", {}, make("summary", {}, "More flags"), make("div", { class: "widget-flags" }, ...more)),
      row(
        this.submitter,
        button("Try an example", () => this.tryExample()),
        this.status,
      ),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.submit();
    });
    this.task.addEventListener("change", () => this.arrange());
    this.arrange();
    element.replaceChildren(form, this.report);
  }

  private arrange(): void {
    const comparing = this.task.value === "diff";
    this.second.element.hidden = !comparing;
    this.submitter.textContent = comparing ? "Compare" : "Check";
    this.say(comparing ? "A trace holds its own map." : "");
  }

  private tryExample(): void {
    if ((this.map.value || this.first.value) && !confirm("Replace the map and the log with an example?"))
      return;
    this.map.value = textFile("map", example.map);
    this.first.value = textFile("log", example.log);
    this.flags.values = this.conventions.values = [];
    this.task.value = "check";
    this.algorithm.value = "bfs";
    this.arrange();
    void this.submit();
  }

  private async submit(): Promise<void> {
    const fields = this.second.element.hidden ? [this.first] : [this.first, this.second];
    const logs = fields.flatMap((field) => field.value ?? []);
    const flags = this.flags.values;
    if (this.algorithm.value) flags.push(["algo", this.algorithm.value]);
    this.report.replaceChildren();
    if (logs.length < fields.length)
      return this.say(fields.length > 1 ? "Give both runs." : "Give a log to check.");
    this.say("Reading…");
    try {
      const request = { map: this.map.value, logs, flags, conventions: this.conventions.values };
      this.report.innerHTML = await this.engine.call("check", request, 120); // The engine escapes every text in it.
      this.say(`The verdict is “${this.report.querySelector(".feedback-badge")?.textContent}”.`);
      await window.players.mount(this.report);
      this.report.firstElementChild?.firstElementChild?.scrollIntoView({ block: "center" });
    } catch (error) {
      this.say(explain(error));
    }
  }

  private say(message: string): void {
    this.status.textContent = message;
  }
}

export function mountChecker(element: HTMLElement, setup: ToolSetup): void {
  new Checker(element, setup);
}
