// Read as LIMITS. Each is an export of its own, so that a game's bundle holds only those that it reads.

export const fileBytes = 64 * 1024 * 1024;
export const items = 20_000;
export const depth = 64;
export const tableDepth = 16;
/** In one roll of a table, with all that is nested in it. */
export const tablePicks = 10_000;
export const roomCells = 256;
export const imageSide = 4096;
/** Any more that a room's tables give are left out. */
export const foesPerRoom = 2000;
export const pointsPerPath = 2000;
export const shipsPerPattern = 256;
/** How far a stored position may lie from the field's corner, in field widths or heights. */
export const fieldsAway = 10;
