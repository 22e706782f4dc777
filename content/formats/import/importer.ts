// What a reader is given, and what it gives back. Readers know nothing of the project: plan.ts makes items of their pieces.

import type { XmlElement } from '@rgrove/parse-xml';
import type { Step } from '../../kinds/attacks/schema.ts';
import type { CaseFrame, TilesetLayout } from '../../kinds/tilesets/schema.ts';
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

export type Piece = Drawing | Level | Sheet | Art | Terrain | Script | Translated;

export interface Translated extends Named {
  type: 'language';
  locale: string;
  texts: { key: string; source: string; text: string; isDoubtful: boolean }[];
}

export interface Script extends Named {
  type: 'script';
  steps: Step[];
}

/** Tiles that a map editor chooses by their neighbours. */
export interface Terrain extends Named {
  type: 'terrain';
  layout: TilesetLayout;
  cases: (Omit<CaseFrame, 'frame'> & { art: Pick<Stamp, 'tileset' | 'frame'> })[];
}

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
  /** The kind that was declared for its columns. */
  kind?: string;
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

/** An image, and how its editor cuts it into frames. */
export interface TileSheet {
  name: string;
  /** As the map names it, and its bytes if they were found. */
  imageName: string;
  image: Uint8Array | undefined;
  /** With none, the whole image is one frame. */
  tile?: Size | undefined;
  /** Where the first frame begins, and the gaps between frames. */
  margin: Point;
  spacing: Point;
  /** What is kept clear at the right and the bottom. */
  farMargin?: Point;
  /** The columns and rows that are painted with, which may take in tiles that the image's edge cuts short. */
  used?: Point;
  /** Why its image cannot be used, where its reader already knows. */
  fault?: string | undefined;
  /** In a map that Setpiece wrote: the sprite that it stands for, whether its frames were laid out anew, and its own columns. */
  sprite?: { id: string; json: string; isRedrawn: boolean; columns: number } | undefined;
}

/** A tile, a value of a grid, or a sort of object. */
export interface CellValue {
  key: string;
  /** What its author called it: a class, an object's name, or the name of an IntGrid value. */
  label: string;
  /** All that it may be chosen by: its label first, and its number or its tags. */
  names: string[];
  /** What its properties say. */
  isSolid?: boolean | undefined;
  /** Whether its tile has collision shapes of its own. */
  hasShapes?: boolean | undefined;
  /** Whether it is an object with a class, which a game is likely to give rules of its own. */
  hasClass?: boolean | undefined;
  color?: string | undefined;
  /** In a map that Setpiece wrote: the symbol, and the fields of its tile. */
  symbol?: string | undefined;
  tileJson?: string | undefined;
}

/** A box in the level's pixels, which is mirrored left to right and then turned about its centre by degrees. */
export interface Placement extends Box {
  mirrored: boolean;
  angle: number;
}

/** One frame where its editor draws it. */
export interface Stamp extends Placement {
  tileset: TileSheet;
  /** Its number, or its column and row in the image. */
  frame: number | Point;
  /** From 0 to 1, times its layer's. */
  opacity?: number;
}

/** An ellipse has its centre, and then an end of each of its axes. */
export interface Shape {
  type: 'polygon' | 'line' | 'ellipse';
  points: Point[];
}

export interface Outline {
  /** In the level's pixels, or in fractions of what they lie within. */
  shapes: Shape[];
  within?: Placement;
  /** Whether they are a tile's own, which make it solid however small they are. */
  isTiles?: boolean;
}

/** What a layer of an LDtk level needs to be drawn by rules. */
export interface AutoLayer {
  definition: Json;
  /** Those of the IntGrid layer which the rules read. */
  source: Json;
  sourcePath: string;
  tileset: TileSheet;
  tilesetDefinition: Json;
  /** The name of the layer whose tiles its own give way to. */
  yieldsTo: string | undefined;
  seed: number;
  /** The names of the optional groups that are on in this level. */
  groupsOn: string[];
}

export interface Layer {
  /** With its groups before it, as in `Indoors/Walls`. */
  path: string;
  name: string;
  /** Values are meanings, as in an IntGrid, and tiles are pictures. */
  sort: 'values' | 'tiles' | 'objects' | 'image';
  className?: string;
  grid: Grid;
  isVisible: boolean;
  /** From 0 to 1. */
  opacity: number;
  /** What its properties say. */
  isSolid?: boolean | undefined;
  /** Whether rules paint it from another layer. */
  isDerived?: boolean;
  /** The rules that paint its art, if it has any. */
  auto?: AutoLayer | undefined;
  /** The values that it may hold, used or not. */
  legend?: CellValue[];
  /** In a map that Setpiece wrote: the layer of decoration that it is, or whose pictures it holds. */
  decor?: { isAbove: boolean; sprite: string; cellSize: number | undefined; isPictures: boolean } | undefined;
  /** A cell with an outline holds a tile that is larger than it. */
  cells: (Point & { value: CellValue; outline?: Outline })[];
  things: Thing[];
  /** In drawing order. */
  art: Stamp[];
}

/** An object, an entity or a decal. */
export interface Thing {
  className: string;
  value: CellValue;
  centre: Point;
  /** A point on the line between two cells is in the later one; a shape that straddles it, in the earlier. */
  isPoint: boolean;
  /** The ground that it covers, if any. */
  outline?: Outline | undefined;
  /** Whether it is nothing but a picture, with no class, name or properties. */
  isPicture?: boolean;
  properties: Json;
  /** What else its editor knew of it: id, name, layer, size, points. */
  facts: Json;
}

export interface Level extends Named {
  type: 'level';
  grid: Grid;
  /** The lowest first. */
  layers: Layer[];
  properties: Json;
}
