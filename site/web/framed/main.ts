// Runs inside the frame that holds an output in Jupyter: swaps the still before it for the frame, and keeps that as tall as its page.

const frame = window.frameElement as HTMLElement | null;
if (frame) {
  frame.previousElementSibling?.remove();
  frame.style.display = "block";
  const page = document.documentElement;
  const theme = frame.ownerDocument.body.dataset.jpThemeLight;
  if (theme) {
    page.dataset.theme = theme === "true" ? "light" : "dark";
    document.dispatchEvent(new Event("themechange"));
  }
  new ResizeObserver(() => {
    frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`;
  }).observe(page);
}
