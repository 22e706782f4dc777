// What a reader is given, and what it gives back. Readers know nothing of the project: plan.ts makes items of their pieces.

import type { XmlElement } from '@rgrove/parse-xml';
import type { Anchor } from '../../math/bezier.ts';
import type { Box, Point, Size } from '../../math/vector.ts';
import type { Slicing } from './aseprite-sheet.ts';
import type { Json } from './loose-json.ts';
import type { Reading } from './reading.ts';

/** A file, parsed as what its bytes are, whatever its name says. */
export interface ParsedFile {
  path: string;
  text: string;
  /** The one that it was read in, if it is not Unicode and does not say. */
  encoding?: string | undefined;
  xml?: XmlElement;
  json?: Json;
}

export interface Importer {
  recognises(file: ParsedFile): boolean;
  /** Throws a PackError. A file that only serves others, such as a tileset, gives no pieces. */
  read(file: ParsedFile, reading: Reading): Piece[];
}

export type Piece = Drawing | Level | Sheet | Art;

/** An image with its frames. */
export interface Art extends Named, Slicing {
  type: 'art';
  image: Uint8Array;
}

interface Named {
  file: string;
  name: string;
}

export interface Drawing extends Named {
  type: 'drawing';
  /** With none, the paths are in pixels of the play field. */
  page: Box | undefined;
  paths: Anchor[][];
  color: string | undefined;
}

export interface Sheet extends Named {
  type: 'sheet';
  delimiter: string;
  header: string[];
  /** The header as the file has it, once the designer has mapped any of its headings to others. */
  typedHeader?: string[];
  mappedColumns?: ReadonlySet<number>;
  /** Each with its number as a spreadsheet shows it. */
  rows: { number: number; cells: string[] }[];
}

/** Cells laid over a level. The origin and the cell are in the level's pixels. */
export interface Grid {
  origin: Point;
  cell: Size;
  columns: number;
  rows: number;
}

export interface Tileset {
  name: string;
  /** As the map names it, and its bytes if they were found. */
  imageName: string;
  image: Uint8Array | undefined;
  tile: Size;
  margin: number;
  spacing: number;
}

/** A tile, or a value of a grid. Cells that hold the same one share this object. */
export interface CellValue {
  key: string;
  /** What its author called it: a class, or the name of an IntGrid value. */
  label: string;
  isSolid?: boolean | undefined;
  /** In a map that Setpiece wrote: the symbol, and the fields of its tile. */
  symbol?: string | undefined;
  tileJson?: string | undefined;
}

export interface ArtCell extends Point {
  tileset: Tileset;
  /** Its number, or its column and row in the image. */
  frame: number | Point;
  /** 4 flips it left to right and 2 top to bottom, after 1 has swapped its axes. */
  flips: number;
}

export interface Layer {
  /** With its groups before it, as in `Indoors/Walls`. */
  path: string;
  name: string;
  grid: Grid;
  /** Whether its cells are meanings, as in an IntGrid, and not pictures. */
  isLogical: boolean;
  isVisible: boolean;
  isAbove?: boolean;
  cells: (Point & { value: CellValue })[];
  art: ArtCell[];
}

/** An object, an entity or a decal. */
export interface Thing {
  className: string;
  centre: Point;
  /** A point on the line between two cells is in the later one; a shape that straddles it, in the earlier. */
  isPoint: boolean;
  properties: Json;
  /** What else its editor knew of it: id, name, layer, size, points. */
  facts: Json;
}

export interface Level extends Named {
  type: 'level';
  grid: Grid;
  /** The lowest first. */
  layers: Layer[];
  things: Thing[];
  properties: Json;
}
