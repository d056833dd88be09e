// The scene's palette, in the page's theme.

import { shades } from "./board";
import type { Swatch } from "./payload";

export interface Paint {
  fill?: string;
  stroke?: string;
  dashed: boolean;
  bold: boolean;
}

function channels(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

function shade(fill: number, deep: number, depth: number): number[] {
  const deepest = channels(deep);
  return channels(fill).map(
    (value, i) => value + Math.trunc((((deepest[i] ?? 0) - value) * depth) / (shades - 1)),
  );
}

export class Palette {
  /** Both are indexed by a colour: a role times the number of shades, plus a shade. A role with no fill has its stroke as its pixel. */
  readonly paints: Paint[] = [];
  readonly pixels: Uint32Array;
  private readonly roles: Map<string, number>;

  constructor(swatches: Swatch[], dark: boolean) {
    this.roles = new Map(swatches.map((swatch, role) => [swatch.name, role]));
    const bytes = new Uint8Array(swatches.length * shades * 4);
    for (const { colours, dashed = false, bold = false } of swatches) {
      const [fill, deep, stroke] = colours[dark ? 1 : 0];
      for (let depth = 0; depth < shades; depth++) {
        const rgb = shade(fill, deep, depth);
        bytes.set([...(fill < 0 ? channels(stroke) : rgb), 255], this.paints.length * 4);
        this.paints.push({
          fill: fill < 0 ? undefined : `rgb(${rgb})`,
          stroke: stroke < 0 ? undefined : `rgb(${channels(stroke)})`,
          dashed,
          bold,
        });
      }
    }
    this.pixels = new Uint32Array(bytes.buffer);
  }

  role(name: string): number {
    return this.roles.get(name) ?? 0;
  }

  colour(name: string): number {
    return this.role(name) * shades;
  }

  paint(name: string): Paint | undefined {
    return this.paints[this.colour(name)];
  }
}

/** Whether an element is on a dark page, which shows in its text being light. */
export function isDark(element: Element): boolean {
  return Number(/\d+/.exec(getComputedStyle(element).color)?.[0]) > 127;
}

export function onThemeChange(act: () => void): void {
  document.addEventListener("themechange", act);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", act);
}
