// The engine's requests and replies. They mirror package site/live.

/** One change to a map. The brush is "start", "goal", "wall", or a cost. */
export interface Edit {
  run: number;
  node: string;
  brush: string;
  /** The goal to move, where there are several. */
  from?: string;
}

/** Each method's request and reply. */
export interface Methods {
  "figure.open": [recipe: string, unknown];
  "figure.edit": [Edit[], payload: Bytes];
}

export type Bytes = Uint8Array<ArrayBuffer>;
