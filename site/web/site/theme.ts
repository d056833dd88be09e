// The switch between light and dark. A script in the page's head applies the saved choice before the first paint.

export function offerThemes(): void {
  document.getElementById("site_switch_theme")?.addEventListener("click", () => {
    const root = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    document.dispatchEvent(new Event("themechange"));
    // Choosing what the system has chosen goes back to following the system.
    remember(theme === system ? "" : theme);
  });
}

function remember(theme: string): void {
  try {
    localStorage.setItem("frontier-theme", theme);
  } catch {
    // Where storage is blocked, the choice lasts for this page.
  }
}
