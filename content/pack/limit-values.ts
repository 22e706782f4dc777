// Read as LIMITS. Each is an export of its own, so that a game's bundle holds only those that it reads.

export const fileBytes = 64 * 1024 * 1024;
export const items = 20_000;
/** Objects and lists, as written in one file. */
export const objects = 2_500_000;
/** In one pack, once its defaults are in. A file of the largest size, as `build` writes it, holds about this many. */
export const values = 6_000_000;
export const depth = 64;
export const tableDepth = 16;
/** In one roll of a table, with all that is nested in it. */
export const tablePicks = 10_000;
export const roomCells = 256;
export const imageSide = 4096;
/** Any more that a room's tables give are left out. */
export const foesPerRoom = 2000;
/** In flight in one room. Any more are not fired. */
export const shotsPerRoom = 20_000;
/** Shots in flight times the room's wells, each of which bends every shot. */
export const shotsTimesWells = 500_000;
/** Between enemies, in one tick. Any more pass through each other for that tick. */
export const meetingsPerTick = 50_000;
/** Any more wait, as on a full board. */
export const pickupsPerBoard = 10_000;
export const pointsPerPath = 2000;
export const shipsPerPattern = 256;
/** How far a stored position may lie from the field's corner, in field widths or heights. */
export const fieldsAway = 10;
/** The short pieces in which ships' paths are measured, over all the patterns of what is played. */
export const pathPieces = 20_000_000;
