// A host shows 404.html at any depth, so the page has to look for the top of its site.

async function findHome(link: HTMLAnchorElement): Promise<void> {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length > 0; folders.pop()) {
    const top = `${location.origin}${folders.join("/")}/`;
    if ((await fetch(`${top}assets/sections.js`, { method: "HEAD" })).ok) {
      link.href = top;
      return;
    }
  }
}

const home = document.querySelector<HTMLAnchorElement>("a#home");
if (home && location.protocol !== "file:") findHome(home);
