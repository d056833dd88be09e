// The plain parts of the widgets' forms.

import { make } from "../player/dom";

export function labelled(text: string, control: HTMLElement): HTMLLabelElement {
  const ticked = control.matches("[type=checkbox], [type=radio]");
  return make(
    "label",
    { class: ticked ? "tick" : "field" },
    ...(ticked ? [control, text] : [make("span", {}, text), control]),
  );
}

export function select(
  name: string,
  choices: (readonly [value: string, label: string])[],
): HTMLSelectElement {
  return make("select", { name }, ...choices.map(([value, label]) => make("option", { value }, label)));
}

export function numberInput(name: string, min: number, max: number, step = 1): HTMLInputElement {
  return make("input", { name, type: "number", min: String(min), max: String(max), step: String(step) });
}

export function row(...children: (Node | string)[]): HTMLElement {
  return make("div", { class: "widget-row" }, ...children);
}

export function statusLine(): HTMLElement {
  return make("p", { class: "widget-status", role: "status" });
}
