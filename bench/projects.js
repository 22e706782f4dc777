// Large projects, made of the starter.

export const SIZES = [500, 5000];

/** The result of a row whose two figures are for those sizes. */
export function growth(work, unit, figures, atMost) {
  const [small, large] = Object.values(figures);
  return { work, unit, figures, ratio: large / small, target: { atMost } };
}

const TAG_LISTS = ['tags', 'mustHave'];

/**
 * The starter and copies of it, to this many items. Each copy refers to its own items, and its dungeon asks for its own
 * rooms' tags. Tiles are shared, since there are few symbols.
 */
export function packOfSize({ builtInKinds, rootField, starterPack, walk, withValueAt }, size) {
  return starterPack((pack) => {
    // A last, partial copy gets no dungeon before it has the rooms.
    const kinds = [
      ...Object.keys(builtInKinds).filter((kind) => !['tiles', 'dungeons'].includes(kind)),
      'dungeons',
    ];
    const originals = kinds.flatMap((kind) => Object.keys(pack[kind]).map((id) => `${kind}/${id}`));
    let missing = size - originals.length - Object.keys(pack.tiles).length;
    for (let copy = 2; missing > 0; copy++, missing -= originals.length) {
      const copied = originals.slice(0, missing);
      for (const address of copied) {
        const [kind, id] = address.split('/');
        const original = pack[kind][id];
        let item = { ...original, name: `${original.name || id} ${copy}` };
        walk(rootField(builtInKinds, address), original, (field, value, path) => {
          const isOwn =
            field?.type === 'reference' && copied.includes(field.kind ? `${field.kind}/${value}` : value);
          if (isOwn || TAG_LISTS.includes(path.at(-2))) item = withValueAt(item, path, `${value}-${copy}`);
        });
        pack[kind][`${id}-${copy}`] = item;
      }
    }
  });
}
