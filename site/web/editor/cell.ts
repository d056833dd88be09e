// A cell or an inline value in the page: its code, its editor once opened, and what it shows.

import type { Fault } from "../live/protocol";
import { outputsShown, savedEdits, saveEdit } from "../live/seams";
import { button, make, refill } from "../player/dom";
import type { Piece } from "./book";
import { Code } from "./code";

/** What a cell's buttons ask of its lesson. */
export interface Commands {
  run(cell: Cell): void;
  stop(): void;
  download(cell: Cell, notebook: boolean): void;
}

/** What an inline value gave. */
export interface Value {
  text?: string;
  failure?: string;
  /** Why it may not be true of the figure, if it has changed at all. */
  doubt?: string;
}

export class Cell {
  readonly element: HTMLElement | null;
  code: string;
  /** The code whose result is showing. It is undefined while that result is out of date. */
  private shownFor?: string;
  private html?: string;
  /** An inline value on the maps as the code makes them. */
  private value: Value;
  private editor?: Code;
  private readonly status = make("span", { class: "live-status", role: "status" });
  private readonly stopper = button("Stop", () => this.commands.stop());
  private readonly resetter = button("Reset", () => this.reset());

  constructor(
    readonly piece: Piece,
    readonly name: string,
    /** Names the cell in storage by its own code, so that edits survive changes elsewhere in the lesson. */
    private readonly key: string,
    private readonly commands: Commands,
  ) {
    this.element = document.querySelector(`[data-piece="${piece.index}"]`);
    this.shownFor = piece.code;
    this.value = { text: piece.inline ? (this.element?.textContent ?? "") : "" };
    this.code = (piece.inline ? undefined : savedEdits()[key]) ?? piece.code;
    this.stopper.hidden = true;
  }

  get edited(): boolean {
    return this.code !== this.piece.code;
  }

  /** What the engine must know of the cell, beside its code. */
  get request() {
    const { name, edited, piece, element } = this;
    return { name, edited, inline: piece.inline, hidden: !element?.querySelector(":scope > .source") };
  }

  /** Its code, without what has been typed and not yet run. */
  get lastRun(): string {
    return this.shownFor ?? this.code;
  }

  get upToDate(): boolean {
    return this.shownFor === this.code;
  }

  open(focus: boolean): void {
    const { element } = this;
    if (element && !this.editor) {
      const box = make("div", { class: "source editor" });
      for (const old of element.querySelectorAll(":scope > :is(.source, .cell-bar)")) old.remove();
      element.prepend(box, this.bar());
      const run = () => this.commands.run(this);
      this.editor = new Code(box, this.code, `The code of ${this.name}`, run, (code) => this.change(code));
    }
    if (focus) this.editor?.focus();
  }

  private bar(): HTMLElement {
    const { commands } = this;
    const runner = button("Run", () => commands.run(this), "primary");
    runner.title = "Shift-Enter";
    this.resetter.hidden = !this.edited;
    const downloads = make(
      "span",
      { class: "cell-downloads" },
      "Download the lesson",
      button(".md", () => commands.download(this, false), "live-tool"),
      button(".ipynb", () => commands.download(this, true), "live-tool"),
    );
    return make("div", { class: "cell-bar" }, runner, this.stopper, this.resetter, this.status, downloads);
  }

  private change(code: string): void {
    this.code = code;
    this.resetter.hidden = !this.edited;
    const kept = saveEdit(this.key, this.edited ? code : undefined);
    this.say(kept ? "Shift-Enter runs it." : "This browser will not keep your edits: download them.");
  }

  private reset(): void {
    this.editor?.replace(this.piece.code);
    this.editor?.focus();
    this.commands.run(this);
  }

  say(message: string, stoppable = false): void {
    if (this.status.textContent !== message) this.status.textContent = message;
    this.stopper.hidden = !stoppable;
  }

  mark(fault?: Fault): void {
    this.editor?.mark(fault);
  }

  goStale(): void {
    this.shownFor = undefined;
    this.element?.classList.add("stale");
  }

  /** Shows what this code gave: a cell's HTML, or an inline value's text. */
  show(code: string, shown: string, fault: Fault | null): void {
    const { element, piece } = this;
    this.shownFor = code;
    element?.classList.remove("stale");
    if (piece.inline) {
      this.value = { text: shown, failure: fault?.Message };
      this.amend([]);
    } else if (element && shown !== this.html) {
      // An output that has not changed keeps its step, its edits and its answer.
      this.html = shown;
      element.querySelector(":scope > .outputs")?.remove();
      if (shown && (piece.output || fault)) this.addOutputs(element, shown, !fault);
    }
  }

  /** Shows an inline value as the maps that the reader has drawn on make it, if any changes it. */
  amend(redrawn: Value[]): void {
    const { element, value } = this;
    const written = ({ text = "", failure }: Value) => (failure ? "?" : text);
    const changed = redrawn.find((other) => written(other) !== written(value));
    if (!element) return;
    const now = changed?.doubt ? { failure: changed.doubt } : (changed ?? value);
    refill(element, written(now));
    element.classList.toggle("redrawn", changed !== undefined);
    element.title = now.failure ?? (changed ? `Before your edits: ${written(value)}` : "");
  }

  private addOutputs(element: HTMLElement, html: string, sound: boolean): void {
    const caption = sound && this.piece.caption;
    const outputs = make(caption ? "figure" : "div", { class: "outputs" });
    outputs.innerHTML = html; // The engine escapes every text in it.
    if (caption) outputs.append(make("figcaption", {}, caption));
    const offer = element.querySelector(":scope > .cell-bar:first-child");
    element.insertBefore(outputs, offer);
    outputs.dispatchEvent(new Event(outputsShown, { bubbles: true }));
  }
}
