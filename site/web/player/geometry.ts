import type { Point, Site } from "./payload";

export interface Rectangle {
  low: Point;
  high: Point;
}

export function near({ low, high }: Rectangle, p: Point, margin: number): boolean {
  return p.X > low.X - margin && p.X < high.X + margin && p.Y > low.Y - margin && p.Y < high.Y + margin;
}

export function shifted(p: Point, x: number, y: number): Point {
  return { X: p.X + x, Y: p.Y + y };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.X - b.X, a.Y - b.Y);
}

export function between(a: Point, b: Point, share: number): Point {
  return shifted(a, (b.X - a.X) * share, (b.Y - a.Y) * share);
}

export function toward(from: Point, to: Point, length: number): Point {
  return between(from, to, length / (distance(from, to) || 1));
}

/** How far a point lies outside a site's rounded box. */
export function gap(site: Site, p: Point): number {
  const x = Math.abs(p.X - site.centre.X) - site.half.X + site.room;
  const y = Math.abs(p.Y - site.centre.Y) - site.half.Y + site.room;
  return Math.hypot(Math.max(x, 0), Math.max(y, 0)) - site.room;
}

export function contains(site: Site, p: Point): boolean {
  if (!site.outline) return gap(site, p) <= 4;
  let inside = false;
  let a = site.outline.at(-1) ?? p;
  for (const b of site.outline) {
    if (a.Y > p.Y !== b.Y > p.Y && p.X < a.X + ((p.Y - a.Y) * (b.X - a.X)) / (b.Y - a.Y)) inside = !inside;
    a = b;
  }
  return inside;
}
