// A figure's data, unpacked.

import { Board } from "./board";
import { Op } from "./events";
import {
  type FigureData,
  type Options,
  Reader,
  type RunData,
  type SearchData,
  type Specks,
  type Swatch,
} from "./payload";
import { Timeline } from "./timeline";
import { Unpacker } from "./unpacker";

/** A run that was not refused. */
export interface Search extends Omit<SearchData, "goals" | "specks"> {
  map: Board;
  timeline: Timeline;
  /** Whether the run scans, as JPS does. */
  scanned: boolean;
  path: number[];
  goals: Set<number>;
  specks: Specks<Set<number>>[];
}

export interface Run extends Omit<RunData, "search"> {
  search?: Search;
}

export interface Model {
  runs: Run[];
  palette: Swatch[];
  options: Options;
  recipe: string;
}

function summed(differences: number[] = []): number[] {
  let node = 0;
  return differences.map((difference) => {
    node += difference;
    return node;
  });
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
    const [path, goals] = [summed(search.path), new Set(summed(search.goals))];
    const specks = search.specks?.map((some) => ({ ...some, nodes: new Set(summed(some.nodes)) })) ?? [];
    return { ...run, search: { ...search, map, timeline, scanned, path, goals, specks } };
  });
  return { runs, palette: data.palette, options: data.options, recipe: reader.text() };
}
