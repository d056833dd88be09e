// A file that the reader pastes, chooses or drops. It never leaves the page.

import type { NamedFile } from "../live/protocol";
import { button, make } from "../player/dom";
import { fromBase64 } from "../player/payload";
import { labelled } from "./fields";

/** The engine is sent a file whole, in base 64, and a browser's strings have a limit. */
const mostBytes = 128 << 20;
/** A longer text makes a text area crawl. */
const mostShown = 200_000;

export function toBase64(bytes: Uint8Array): string {
  const chunk = 1 << 14;
  let binary = "";
  for (let i = 0; i < bytes.length; i += chunk)
    binary += String.fromCharCode(...bytes.subarray(i, i + chunk));
  return btoa(binary);
}

export function textFile(name: string, text: string): NamedFile {
  return { Name: name, Data: toBase64(new TextEncoder().encode(text)) };
}

/** A file's text, or "" if it is long or is not UTF-8. */
function preview(file: NamedFile): string {
  const text = file.Data.length > mostShown ? "" : new TextDecoder().decode(fromBase64(file.Data));
  return text.includes("\uFFFD") || text.includes("\0") ? "" : text;
}

/** It fires "change" when it has been given a file, as its text area does when typed in. */
export class FileField {
  readonly area = make("textarea", { rows: "8", spellcheck: "false", wrap: "off", autocapitalize: "off" });
  readonly element: HTMLElement;
  readonly chooser: HTMLElement;
  private readonly picker = make("input", { type: "file", hidden: "" });
  /** The bytes as they came, until the reader types over them. */
  private file?: NamedFile;
  private name: string;

  constructor(
    label: string,
    private readonly pastedName: string,
    private readonly complain: (message: string) => void,
  ) {
    this.name = this.area.name = pastedName;
    this.chooser = button("Open a file…", () => this.picker.click());
    this.element = make(
      "div",
      { class: "widget-file" },
      labelled(label, this.area),
      this.chooser,
      this.picker,
    );
    this.value = undefined;
    this.area.addEventListener("input", (event) => {
      this.file = undefined;
      // Typing keeps a file's name, whose extension may say how it is read.
      if (!this.area.value || (event as InputEvent).inputType === "insertFromPaste") this.name = pastedName;
    });
    this.picker.addEventListener("change", (event) => {
      event.stopPropagation();
      void this.take(this.picker.files?.[0]);
      this.picker.value = "";
    });
    this.takeDropsOn(this.element);
  }

  takeDropsOn(target: HTMLElement): void {
    target.addEventListener("dragover", (event) => event.preventDefault());
    target.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      void this.take(event.dataTransfer.files[0]);
    });
  }

  private async take(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > mostBytes)
      return this.complain(`${file.name} is past this page's limit of 128 MB; use the frontier command.`);
    const bytes = await file
      .arrayBuffer()
      .catch(() => this.complain(`${file.name} could not be read. Is it a folder?`));
    if (!bytes) return;
    this.value = { Name: file.name, Data: toBase64(new Uint8Array(bytes)) };
    this.area.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get value(): NamedFile | undefined {
    return this.file ?? (this.area.value.trim() ? textFile(this.name, this.area.value) : undefined);
  }

  set value(file: NamedFile | undefined) {
    this.file = file;
    this.name = file?.Name ?? this.pastedName;
    this.area.value = file ? preview(file) : "";
    this.area.placeholder = file
      ? `${file.Name} is open, and is not shown here.`
      : "Paste it, or drop a file here.";
  }
}
