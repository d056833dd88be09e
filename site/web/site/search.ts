// Opens the search box. The index and the code that reads it load on first use.
import { load } from "../loader/load";

export function offerSearch(): void {
  const dialog = document.querySelector<HTMLDialogElement>("dialog#site_search");
  if (!dialog) return;
  const open = () => {
    dialog.showModal();
    dialog.querySelector("input")?.select();
    load("search");
  };
  document.getElementById("site_open_search")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.closest("input, textarea, [contenteditable]");
    const shortcut = event.ctrlKey || event.metaKey ? "k" : "/";
    if (event.key === shortcut && !typing) {
      event.preventDefault();
      open();
    }
  });
}
