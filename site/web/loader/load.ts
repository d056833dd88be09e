// Loads scripts on first use. They are classic scripts, because browsers block modules and fetch on file://.

const loading = new Map<string, Promise<void>>();

/** The address of a path that is given from the top of the site. */
export function siteURL(path: string): string {
  return new URL((document.documentElement.dataset.root ?? "") + path, document.baseURI).href;
}

/**
 * Runs a bundle's script once. The page must name it in a data-lazy-bundle attribute, which makes
 * a site publish it as assets/NAME.js and a self-contained page carry it as inert text.
 */
export function load(name: string): Promise<void> {
  const loaded = loading.get(name) ?? run(name);
  loading.set(name, loaded);
  return loaded;
}

async function run(name: string): Promise<void> {
  const carried = document.getElementById(`bundle:${name}`);
  if (carried) {
    document.head.append(
      Object.assign(document.createElement("script"), { text: carried.textContent ?? "" }),
    );
    return;
  }
  await loadScript(siteURL(`assets/${name}.js`)).catch((error) => {
    loading.delete(name);
    throw error;
  });
}

/** Runs the script at an address. */
export function loadScript(address: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(`could not load ${script.src}`));
    document.head.append(script);
  });
}
