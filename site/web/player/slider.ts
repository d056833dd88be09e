// A slider that shows a figure's runs one at a time.

import { make } from "./dom";

export function runSlider(label: string, titles: string[], choose: (index: number) => void): HTMLElement {
  const input = make("input", { type: "range", min: "0", max: String(titles.length - 1), value: "0" });
  const chosen = make("b", { "aria-hidden": "true" });
  const announce = () => {
    chosen.textContent = input.ariaValueText = titles[input.valueAsNumber] ?? "";
  };
  input.addEventListener("input", () => {
    announce();
    choose(input.valueAsNumber);
  });
  announce();
  return make("label", { class: "player-runs" }, label, input, chosen);
}
