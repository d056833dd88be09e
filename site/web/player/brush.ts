// The canvas back end: paints a scene's marks, merging neighbours that look alike into one path.

import { shades } from "./board";
import { between, shifted, toward } from "./geometry";
import type { Palette } from "./palette";
import { type Mark, type Point, Shape, type Site } from "./payload";

const dash = 2.5;
const baseline = 0.35;
const family = 'system-ui, "Segoe UI", Helvetica, Arial, sans-serif';
/** Canvas slows down on a path with very many parts. */
const mostMerged = 200;

/** The width of digits and their punctuation, as Go's scene.TextWidth guesses it. */
export function numberWidth(text: string, size: number): number {
  return (text.length + text.replace(/[ .·]/g, "").length) * 0.3 * size;
}

function lookAlike(a: Mark, b: Mark | undefined): boolean {
  return a.shape === b?.shape && a.role === b.role && a.shade === b.shade && a.width === b.width;
}

export class Brush {
  /** The font set last. Setting one is slow. */
  private font = "";

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly palette: Palette,
  ) {
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
  }

  paint(marks: Mark[] | null | undefined): void {
    let merged = 0;
    marks?.forEach((mark, i) => {
      if (mark.shape === Shape.Text) {
        this.write(mark);
        return;
      }
      if (merged++ === 0) this.context.beginPath();
      this.trace(mark);
      if (merged < mostMerged && lookAlike(mark, marks[i + 1])) return;
      this.finish(mark);
      merged = 0;
    });
  }

  private trace({ shape, points, radius }: Mark): void {
    const [first, second] = points;
    if (!first || !second) return;
    if (shape === Shape.Box) {
      this.context.roundRect(first.X, first.Y, second.X - first.X, second.Y - first.Y, radius ?? 0);
      return;
    }
    this.context.moveTo(first.X, first.Y);
    for (const p of points) this.context.lineTo(p.X, p.Y);
    // Unlike closePath, which takes longer the longer the path is, this costs the same for every cell.
    if (shape === Shape.Polygon) this.context.lineTo(first.X, first.Y);
  }

  private finish(mark: Mark): void {
    const { context } = this;
    const paint = this.palette.paints[mark.role * shades + (mark.shade ?? 0)];
    if (paint?.fill && mark.shape !== Shape.Line) {
      context.fillStyle = paint.fill;
      context.fill();
    }
    if (paint?.stroke && mark.width) {
      context.strokeStyle = paint.stroke;
      context.lineWidth = mark.width;
      context.setLineDash(paint.dashed ? [mark.width * dash] : []);
      context.stroke();
    }
  }

  private write({ role, points: [at], text = "", size = 0 }: Mark): void {
    const paint = this.palette.paints[role * shades];
    if (!at || !paint?.fill) return;
    const font = `${paint.bold ? 600 : 400} ${size}px ${family}`;
    if (font !== this.font) this.context.font = this.font = font;
    this.context.fillStyle = paint.fill;
    this.context.fillText(text, at.X, at.Y + size * baseline);
  }

  line(role: string, width: number, points: Point[]): Mark {
    return { shape: Shape.Line, role: this.palette.role(role), width, points };
  }

  /** Text of the given size, or smaller if it would be wider than room. */
  text(role: string, size: number, room: number, at: Point, text: string): Mark {
    const fitted = Math.min(size, (size * room) / numberWidth(text, size));
    return { shape: Shape.Text, role: this.palette.role(role), size: fitted, points: [at], text };
  }

  head(role: string, from: Point, tip: Point, length: number): Mark {
    const base = toward(tip, from, length);
    const [x, y] = [(base.Y - tip.Y) * 0.42, (tip.X - base.X) * 0.42];
    return {
      shape: Shape.Polygon,
      role: this.palette.role(role),
      points: [tip, shifted(base, x, y), shifted(base, -x, -y)],
    };
  }

  arrow(role: string, width: number, from: Point, tip: Point, head: number): Mark[] {
    return [this.line(role, width, [from, toward(tip, from, head * 0.8)]), this.head(role, from, tip, head)];
  }

  /** A site's outline in a colour of the palette, grown outward by margin. */
  around({ centre, outline, half, room }: Site, colour: number, width: number, margin: number): Mark {
    const role = Math.floor(colour / shades);
    const shade = colour % shades;
    if (outline) {
      const points = margin
        ? outline.map((corner) => between(centre, corner, 1 + margin / Math.max(room, 1)))
        : outline;
      return { shape: Shape.Polygon, role, shade, width, points };
    }
    const [x, y] = [half.X + margin, half.Y + margin];
    const points = [shifted(centre, -x, -y), shifted(centre, x, y)];
    return { shape: Shape.Box, role, shade, width, points, radius: room + margin };
  }
}
