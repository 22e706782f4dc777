export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  items: 20_000,
  depth: 64,
  tableDepth: 16,
  /** In one roll of a table, with all that is nested in it. */
  tablePicks: 10_000,
  roomCells: 256,
  imageSide: 4096,
  /** Any more that a room's tables give are left out. */
  foesPerRoom: 2000,
  pointsPerPath: 2000,
  shipsPerPattern: 256,
  /** How far a stored position may lie from the field's corner, in field widths or heights. */
  fieldsAway: 10,
} as const;

export const TOO_LARGE = 'is larger than the limit of 64 MB a file';
export const TOO_MANY_ITEMS = 'has more than the limit of 20,000 items';
export const TOO_DEEP = 'is nested deeper than the limit of 64 levels';
