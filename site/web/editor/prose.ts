// Keeps inline values true of the maps that the reader has drawn on, by running the lesson again with those maps.

import { Engine, explain } from "../live/engine";
import type { Drawing } from "../live/protocol";
import type { Book } from "./book";
import type { Cell, Value } from "./cell";

interface Followed {
  drawing: Drawing;
  values: Map<Cell, Value>;
}

export class Prose {
  /** Its own, so that neither a drag nor a cell's run waits for it. */
  private readonly engine = new Engine();
  private readonly figures = new Map<HTMLElement, Followed>();
  private readonly due = new Set<HTMLElement>();
  private busy = false;

  constructor(
    private readonly book: Book,
    private readonly cells: Cell[],
  ) {}

  /** A drawing with no edits restores the values. */
  follow(figure: HTMLElement, drawing: Drawing): void {
    const values = this.figures.get(figure)?.values ?? new Map();
    if (drawing.edits.length > 0) this.figures.set(figure, { drawing, values });
    else this.figures.delete(figure);
    this.refresh([figure]);
  }

  /** Works out the values of some figures again, or of all when the code has changed. */
  refresh(figures: Iterable<HTMLElement> = this.figures.keys()): void {
    for (const figure of figures) {
      if (!figure.isConnected) this.figures.delete(figure);
      this.due.add(figure);
    }
    this.show();
    if (!this.busy) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.busy = true;
    // A set's iterator also meets what is added on the way.
    for (const figure of this.due) {
      this.due.delete(figure);
      const followed = this.figures.get(figure);
      if (!followed) continue;
      await this.evaluate(figure, followed).catch((error) => {
        for (const cell of followed.values.keys()) followed.values.set(cell, { failure: explain(error) });
      });
      this.show();
    }
    this.busy = false;
  }

  /** A value is about the last figure above it that shows the map, or else the first below. */
  private async evaluate(figure: HTMLElement, { drawing, values }: Followed): Promise<void> {
    const { engine, book, cells } = this;
    const own = cells.findIndex((cell) => cell.element?.contains(figure));
    const lastValue = cells.map((cell) => cell.piece.inline).lastIndexOf(true);
    const run = (cell: Cell) => engine.call("lesson.run", { ...cell.request, code: cell.lastRun, id: "" });
    const above = new Map<Cell, Value>();
    let [shownAbove, doubt] = [false, ""];
    await engine.call("lesson.open", { file: book.file, files: book.files, drawing });
    for (const [i, cell] of cells.slice(0, Math.max(lastValue, own) + 1).entries()) {
      if (this.due.has(figure)) return;
      const { shown, error, showsMap, showsDrawing } = await run(cell);
      if (i === own) {
        if (!error && !showsDrawing) doubt = "The lesson's code makes something else of the edited map.";
        for (const [earlier, value] of shownAbove ? [] : above) values.set(earlier, { ...value, doubt });
      } else if (cell.piece.inline) {
        (i < own ? above : values).set(cell, { text: shown, failure: error?.Message, doubt });
      } else if (showsMap && cell.piece.output) {
        if (i > own) return;
        shownAbove = true;
      }
      this.show();
    }
  }

  private show(): void {
    const figures = [...this.figures.values()];
    for (const cell of this.cells)
      if (cell.piece.inline) cell.amend(figures.flatMap(({ values }) => values.get(cell) ?? []));
  }
}
