// The layers that belong to one node: its numbers and its arrow. They match those in site/scene/follow.go.

import type { Board } from "./board";
import { type Brush, numberWidth } from "./brush";
import { Op, short } from "./events";
import { gap, shifted, toward } from "./geometry";
import type { Mark, Site } from "./payload";
import type { Entry } from "./timeline";

export type Layers = ReadonlySet<string>;

export function numberLayers(layers: Layers): string[] {
  return ["order", "g", "h", "f"].filter((layer) => layers.has(layer));
}

export function hasArrows(layers: Layers): boolean {
  return layers.has("parents") || layers.has("flow");
}

const noteWidth = 84;

function values(entry: Entry, numbers: string[], named: boolean): string[] {
  return numbers.flatMap((layer) => {
    if (layer !== "g" && layer !== "h" && layer !== "f")
      return entry.op === Op.Expand ? [`#${entry.step}`] : [];
    return [(named ? `${layer}=` : "") + short(entry[layer])];
  });
}

function noteBeside(brush: Brush, site: Site, entry: Entry | undefined, numbers: string[]): Mark[] {
  const centre = (width: number) =>
    shifted(site.note, ((site.side ?? 0) * Math.min(width, noteWidth)) / 2, 0);
  if (!entry) {
    return numbers.includes("g") || numbers.includes("f")
      ? [brush.text("faint", 17, noteWidth, centre(13), "∞")]
      : [];
  }
  const { g, h, f } = entry;
  const isSum = numbers.join("") === "ghf" && g + h === f;
  const words = isSum
    ? `${short(g)} + ${short(h)} = ${short(f)}`
    : values(entry, numbers, numbers.length > 1).join(" ");
  return [brush.text("ink", 14, noteWidth, centre(numberWidth(words, 14)), words)];
}

/** A node's numbers: in a row beside a graph's node, and in a cell with the last one large under the rest. */
export function note(brush: Brush, site: Site, entry: Entry | undefined, numbers: string[]): Mark[] {
  const { room, note: at, outline } = site;
  if (!outline) return noteBeside(brush, site, entry, numbers);
  if (!entry) return [];
  const rest = values(entry, numbers, false);
  const last = rest.pop() ?? "";
  if (rest.length === 0) return [brush.text("ink", room * 0.75, room * 1.5, at, last.replace("#", ""))];
  return [
    brush.text("faint", room * 0.5, room * 1.5, shifted(at, 0, -room * 0.42), rest.join(" · ")),
    brush.text("ink", room * 0.72, room * 1.45, shifted(at, 0, room * 0.3), last),
  ];
}

/** An arrow from a node toward its parent. */
export function pointer(brush: Brush, map: Board, site: Site, entry: Entry, layers: Layers): Mark[] {
  const { room, centre } = site;
  const course = map.course([entry.node, entry.parent]);
  const target = course[Math.min(course.length - 1, 4)] ?? centre;
  const along = (length: number) => toward(centre, target, length);
  if (!site.outline) {
    const { cell } = map.data;
    let rim = room;
    while (gap(site, along(rim)) < 0 && rim < site.half.X + site.half.Y) rim++;
    return brush.arrow("parent", cell * 0.06, along(rim), along(rim + cell * 0.55), cell * 0.28);
  }
  if (numberLayers(layers).length > 0) return [brush.head("parent", centre, along(room * 1.15), room * 0.36)];
  if (layers.has("flow"))
    return brush.arrow("parent", room * 0.09, along(-room * 0.55), along(room * 0.6), room * 0.5);
  return brush.arrow("parent", room * 0.08, along(room * 0.1), along(room * 1.2), room * 0.42);
}
