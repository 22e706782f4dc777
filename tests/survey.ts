// Judges a generated dungeon without the generator's help.

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const ofType = (room, wanted) => room.markers.filter(({ type }) => type === wanted);

/** Lays the rooms on one grid and walks it from the first room's start, knowing nothing of doors. */
export function survey({ width, height, rooms }, tiles) {
  const solid = `# ${Object.values(tiles)
    .map((tile) => (tile.solid ? tile.symbol : ''))
    .join('')}`;
  const owner = new Int16Array(width * height).fill(-1);
  const open = new Uint8Array(width * height);
  let overlaps = 0;
  rooms.forEach((room, index) =>
    room.rows.forEach((row, y) => {
      for (let x = 0, at = (room.y + y) * width + room.x; x < row.length; x++, at++) {
        if (owner[at] >= 0) overlaps++;
        owner[at] = index;
        open[at] = solid.includes(row[x]) ? 0 : 1;
      }
    }),
  );
  const cellOf = (room, { x, y }) => (room.y + y) * width + room.x + x;
  const queue = [cellOf(rooms[0], ofType(rooms[0], 'start')[0] ?? { x: 1, y: 1 })];
  const crossings = new Set();
  let leaks = 0;
  for (const at of queue)
    for (const next of [at - 1, at + 1, at - width, at + width]) {
      if (!(owner[next] >= 0)) leaks++;
      if (open[next] && owner[next] > owner[at]) crossings.add(`${owner[at]}-${owner[next]}`);
      if (open[next] === 1) open[queue[queue.push(next) - 1]] = 2;
    }
  const unreached = rooms.flatMap((room) =>
    room.markers.filter((marker) => marker.type !== 'well' && open[cellOf(room, marker)] !== 2),
  );
  return {
    overlaps,
    leaks,
    unreached: unreached.length,
    crossings: [...crossings].map(String).sort().join(' '),
  };
}
