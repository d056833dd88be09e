// Gives each block of code a button that copies it.

import { make } from "../player/dom";

export function offerCopying(): void {
  if (!navigator.clipboard) return;
  for (const block of document.querySelectorAll(".prose .code:not(:has(.copy))")) {
    const button = make("button", { class: "copy" }, "Copy");
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(block.querySelector("code")?.textContent ?? "");
      button.textContent = "Copied";
    });
    button.addEventListener("blur", () => {
      button.textContent = "Copy";
    });
    block.append(button);
  }
}
