export const LIMITS = {
  /** @limit A file, a pack, an export, or a zip once it is unpacked. */
  fileBytes: 64 * 1024 * 1024,
  /** @limit Items in a project. Images, sounds and recordings do not count. */
  items: 20_000,
  /** @limit Objects and lists, as written in one file. */
  objects: 2_500_000,
  /**
   * @limit Values in a pack, once its defaults are in. A file of the largest size, as `build` writes it, holds
   * about this many.
   */
  values: 6_000_000,
  /** @limit Levels of nesting in JSON. */
  depth: 64,
  /** @limit Kinds of your own. */
  ownKinds: 100,
  /** @limit Fields of such a kind, with those in its groups; or custom fields. */
  fieldsPerKind: 256,
  /** @limit Groups within groups, in a declared field. */
  groupDepth: 4,
  /** @limit Options of a declared choice. */
  choiceOptions: 256,
  /** @limit Entries in a declared list. */
  listEntries: 1000,
  /** @limit Points of a declared curve. */
  curvePoints: 256,
  /** @limit Values in the default of one declared field. */
  defaultValues: 1000,
  /** @limit Tables within tables. */
  tableDepth: 16,
  /** @limit Picks in one roll of a table, with all that is nested in it. */
  tablePicks: 10_000,
  /** @limit A room's columns, and its rows. */
  roomCells: 256,
  /** @limit An image's width, and its height, in pixels. */
  imageSide: 4096,
  /** @limit Enemies in a room. Any more that its tables give are left out. */
  foesPerRoom: 2000,
  /** @limit Shots in flight in one room of the bounce game. Any more are not fired. */
  shotsPerRoom: 20_000,
  /** @limit Those shots times the room's wells, each of which bends every shot. */
  shotsTimesWells: 500_000,
  /** @limit Bullets in one set, with the attackers whose scripts are running. Any more are not fired. */
  bullets: 30_000,
  /**
   * @limit Pairs of enemies that meet in one tick, and fewer if they are wider than two cells. Any more pass
   * through each other for that tick.
   */
  meetingsPerTick: 50_000,
  /** @limit Pickups on a board. Any more wait, as on a full board. */
  pickupsPerBoard: 10_000,
  /** @limit Points in a path. */
  pointsPerPath: 2000,
  /** @limit Ships in a pattern, with its copies. */
  shipsPerPattern: 256,
  /** How far a stored position may lie from the field's corner, in field widths or heights. */
  fieldsAway: 10,
  /**
   * @limit The short pieces, about 30 a curve, in which paths are measured, over all the patterns of what is
   * played. Ships in single file share a path, but each fanned or offset ship has its own.
   */
  pathPieces: 20_000_000,
} as const;

export const TOO_LARGE = 'is larger than the limit of 64 MB a file';
export const TOO_MANY_ITEMS = 'has more than the limit of 20,000 items';
export const TOO_MANY_OBJECTS = 'has more than the limit of 2,500,000 objects and lists';
export const TOO_MANY_VALUES = 'has more than the limit of 6,000,000 values once its defaults are in';
export const TOO_DEEP = 'is nested deeper than the limit of 64 levels';

export const DECOR_LIMITS = {
  /** @limit Layers of decoration in a room. */
  layers: 64,
  /** @limit Pictures in one layer. */
  pictures: 10_000,
  /** A layer's columns, and its rows. */
  side: 1024,
  /** In cells: how far a picture may lie from the room's corner, and how large it may be. */
  reach: 4096,
  cellSize: { min: 1 / 16, max: 16 },
};

export const SCRIPT_LIMITS = {
  /** @limit Steps in a script of bullets. */
  steps: 1000,
  /**
   * @limit A script's repeats and runs within each other. A routine that ends by running another, or itself, does
   * not count.
   */
  depth: 24,
  /** @limit Steps and shots of one attacker or bullet in one tick. */
  work: 10_000,
  /** @limit The same for all of them together. Scripts whose turn has not come by then are stopped. */
  allWork: 200_000,
  /** @limit Generations of bullets that were fired by bullets. */
  generations: 255,
  /** @limit Lines of steps that run alongside each other in one attacker or bullet. */
  threads: 16,
  /** @limit Seconds after which an attacker's script is over. A bullet's ends with its life. */
  seconds: 120,
} as const;
