// A figure's data, unpacked.

import { Board } from "./board";
import { Op } from "./events";
import { type FigureData, type Options, Reader, type RunData, type SearchData, type Swatch } from "./payload";
import { Timeline } from "./timeline";
import { Unpacker } from "./unpacker";

/** A run that was not refused. */
export interface Search extends SearchData {
  map: Board;
  timeline: Timeline;
  /** Whether the run scans, as JPS does. */
  scanned: boolean;
  path: number[];
}

export interface Run extends RunData {
  search?: Search;
}

export interface Model {
  runs: Run[];
  palette: Swatch[];
  options: Options;
  recipe: string;
}

function pathOf(moves: number[] = []): number[] {
  const path: number[] = [];
  for (const move of moves) path.push((path.at(-1) ?? 0) + move);
  return path;
}

export function unpack(payload: Uint8Array): Model {
  const reader = new Reader(payload);
  const data: FigureData = JSON.parse(reader.text());
  const boards = data.boards.map((board) => new Board(board, reader.section()));
  const runs = data.runs.map(({ search, ...run }): Run => {
    const map = search && boards[search.board];
    if (!map) return run;
    const streams = { taken: reader.section(), steps: reader.section(), patterns: reader.section() };
    const timeline = new Timeline(new Unpacker(streams, map.ground, search.bearing), search.ordering);
    const scanned = timeline.events(1).some((event) => event.op === Op.Scan);
    return { ...run, search: { ...search, map, timeline, scanned, path: pathOf(search.moves) } };
  });
  return { runs, palette: data.palette, options: data.options, recipe: reader.text() };
}
