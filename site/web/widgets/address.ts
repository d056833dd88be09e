// Keeps the playground in the page's address. It goes after the #, which no server is sent.

import type { Playground } from "../live/protocol";
import { inflate } from "../player/payload";
import { toBase64 } from "./file";

const prefix = "#state=";
/** Browsers drop longer addresses. */
const longest = 60_000;

let latest: Playground | undefined;

/** Reports whether the state fits. */
export async function writeAddress(state: Playground): Promise<boolean> {
  latest = state;
  const stream = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const packed = toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
  const hash = prefix + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fits = hash.length <= longest;
  // Packing takes a while, so a later state may have overtaken this one.
  if (state === latest) history.replaceState(null, "", fits ? hash : "#");
  return fits;
}

/** Throws if the address is damaged. */
export async function readAddress(): Promise<Partial<Playground> | undefined> {
  if (!location.hash.startsWith(prefix)) return undefined;
  const packed = location.hash.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/");
  return JSON.parse(new TextDecoder().decode(await inflate(packed)));
}
