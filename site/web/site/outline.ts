// Marks the section being read in the sidebar's outline.

/** How far down the window a heading must rise before its section counts as being read. */
const readingLine = 0.3;

export function followOutline(): void {
  const sidebar = document.getElementById("site_sidebar");
  const current = sidebar?.querySelector<HTMLElement>('[aria-current="page"]');
  if (!sidebar || !current) return;
  sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 2;

  const links = [...sidebar.querySelectorAll<HTMLAnchorElement>(".outline a")];
  const mark = () => {
    const reading = links.findLast((link) => {
      const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
      return heading !== null && heading.getBoundingClientRect().top < innerHeight * readingLine;
    });
    for (const link of links) link.ariaCurrent = link === reading ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
  mark();

  for (const link of links) link.addEventListener("click", () => sidebar.togglePopover(false));
}
