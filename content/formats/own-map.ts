// What the Tiled export and the map import agree on, so that a room comes back as it left.

/** Starts the name of each property and class that stands for a field of Setpiece's own. */
export const OWN = 'setpiece.';

export const DOOR_CLASS = `${OWN}door`;

/** Those whose value is JSON text, since Tiled's own lists and classes need types in a Tiled project. */
export const JSON_FIELDS = ['custom', 'tags', 'muted'];

/** For each value of Tiled's three flip bits: twice the quarter turns, plus 1 if it is mirrored first. */
export const WAY_OF_FLIPS = [0, 7, 5, 6, 1, 2, 4, 3];
