// The dense form of a grid: one pixel a cell, stretched over the map.

import { shades } from "./board";
import { Op } from "./events";
import type { Search } from "./model";
import type { Palette } from "./palette";
import type { Lattice } from "./payload";
import { backwardBit } from "./timeline";

/** Gives the palette colour of a node that the search has reached, from its entry's kind and g. */
export type Look = (node: number, kind: number, g: number) => number;

export function looks({ map, timeline }: Search, palette: Palette, heat: boolean): Look {
  const [frontier, backFrontier] = [palette.colour("frontier"), palette.colour("back-frontier")];
  const [expanded, backExpanded] = [palette.colour("expanded"), palette.colour("back-expanded")];
  const warm = palette.colour("heat");
  const farthest = heat ? timeline.farthest : 0;
  return (node, kind, g) => {
    if ((kind & ~backwardBit) !== Op.Expand) return kind & backwardBit ? backFrontier : frontier;
    if (farthest > 0 && g >= 0) return warm + Math.min(Math.floor((g / farthest) * shades), shades - 1);
    return (kind & backwardBit ? backExpanded : expanded) + ((map.ground[node] ?? 0) % shades);
  };
}

export class Raster {
  private readonly canvas = document.createElement("canvas");
  private image = new ImageData(1, 1);
  private pixels = new Uint32Array(1);

  /** Colours every cell as it is after a step. */
  fill({ map, timeline }: Search, lattice: Lattice, step: number, palette: Palette, look: Look): void {
    if (this.image.width !== lattice.stride || this.image.height !== lattice.rows) {
      this.image = new ImageData(lattice.stride, lattice.rows);
      this.pixels = new Uint32Array(this.image.data.buffer);
      this.canvas.width = lattice.columns;
      this.canvas.height = lattice.rows;
    }
    const { pixels } = this;
    const { ground } = map;
    const colours = palette.pixels;
    for (let node = 0; node < ground.length; node++) pixels[node] = colours[ground[node] ?? 0] ?? 0;
    const { node, kind, g } = timeline;
    for (let i = 0, end = timeline.begun(step); i < end; i++) {
      const cell = node[i] ?? 0;
      pixels[cell] = colours[look(cell, kind[i] ?? 0, g[i] ?? 0)] ?? 0;
    }
  }

  set(node: number, pixel: number): void {
    this.pixels[node] = pixel;
  }

  draw(context: CanvasRenderingContext2D, { tiles, across, down }: Lattice, smooth: boolean): void {
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
    context.save();
    context.transform(across.X, across.Y, down.X, down.Y, tiles[0].centre.X, tiles[0].centre.Y);
    context.imageSmoothingEnabled = smooth;
    context.drawImage(this.canvas, -0.5, -0.5);
    context.restore();
  }
}
