// Tiled's XML files in the shape of its JSON ones, so that one reader serves both.
import type { XmlElement } from '@rgrove/parse-xml';
import type { ParsedFile } from './importer.ts';
import { type Json, recordFrom } from './loose-json.ts';
import { childrenOf } from './open.ts';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const childOf = (element: XmlElement, name: string): XmlElement | undefined => childrenOf(element, name)[0];

function valueOf(property: XmlElement): unknown {
  const { type, value = property.text } = property.attributes;
  if (type === 'class') return recordFrom(propertiesOf(property).map((each) => [each.name, each.value]));
  if (type === 'list') return childrenOf(property, 'item').map(valueOf);
  if (type === 'bool') return value === 'true';
  const isNumber = ['int', 'float', 'object'].includes(type ?? '') && Number.isFinite(Number(value));
  return isNumber ? Number(value) : value;
}

const propertiesOf = (element: XmlElement): { name: string; value: unknown }[] =>
  childrenOf(element, 'properties')
    .flatMap((list) => childrenOf(list, 'property'))
    .map((property) => ({ name: property.attributes.name ?? '', value: valueOf(property) }));

const plain = (element: XmlElement): Json => ({ ...element.attributes, properties: propertiesOf(element) });

function objectOf(element: XmlElement): Json {
  const object = plain(element);
  for (const child of childrenOf(element)) {
    if (['ellipse', 'point', 'capsule'].includes(child.name)) object[child.name] = true;
    if (child.name === 'text') object.text = { text: child.text };
    if (child.name === 'polygon' || child.name === 'polyline')
      object[child.name] = (child.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
        const [x, y] = pair.split(',');
        return { x, y };
      });
  }
  return object;
}

function layerOf(element: XmlElement): Json {
  const data = childOf(element, 'data');
  const cellsIn = (holder: XmlElement) =>
    data?.attributes.encoding
      ? holder.text
      : childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = data ? childrenOf(data, 'chunk') : [];
  return {
    ...withImage(element),
    ...data?.attributes,
    type: LAYER_TYPES.get(element.name),
    data: data && cellsIn(data),
    chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: cellsIn(chunk) })),
    objects: childrenOf(element, 'object').map(objectOf),
    layers: layersOf(element),
  };
}

const layersOf = (element: XmlElement): Json[] =>
  childrenOf(element)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map(layerOf);

function withImage(element: XmlElement): Json {
  const image = childOf(element, 'image');
  const embedded = image && childOf(image, 'data');
  return {
    ...plain(element),
    image: embedded ? `data:;base64,${embedded.text}` : image?.attributes.source,
    imagewidth: image?.attributes.width,
    imageheight: image?.attributes.height,
    transparentcolor: image?.attributes.trans,
  };
}

const attributesOf = (element: XmlElement, name: string): Json[] =>
  childrenOf(element, name).map(({ attributes }) => ({ ...attributes }));

const tilesetOf = (element: XmlElement): Json => ({
  ...withImage(element),
  tileoffset: childOf(element, 'tileoffset')?.attributes,
  transformations: childOf(element, 'transformations')?.attributes,
  terrains: childrenOf(element, 'terraintypes').flatMap((list) => attributesOf(list, 'terrain')),
  wangsets: childrenOf(element, 'wangsets')
    .flatMap((list) => childrenOf(list, 'wangset'))
    .map((set) => ({
      ...set.attributes,
      colors: attributesOf(set, 'wangcolor'),
      cornercolors: attributesOf(set, 'wangcornercolor'),
      edgecolors: attributesOf(set, 'wangedgecolor'),
      wangtiles: attributesOf(set, 'wangtile'),
    })),
  tiles: childrenOf(element, 'tile').map((tile) => ({
    ...withImage(tile),
    objectgroup: childrenOf(tile, 'objectgroup').map(layerOf)[0],
  })),
});

/** A map, a tileset or a template, from a file of either sort. */
export function tiledJson({ xml, json }: ParsedFile): Json | undefined {
  if (xml?.name === 'tileset') return tilesetOf(xml);
  if (xml?.name !== 'map' && xml?.name !== 'template') return json;
  const tilesets = childrenOf(xml, 'tileset').map(tilesetOf);
  if (xml.name === 'template')
    return { tileset: tilesets[0], object: childrenOf(xml, 'object').map(objectOf)[0] };
  return { ...plain(xml), infinite: xml.attributes.infinite === '1', tilesets, layers: layersOf(xml) };
}
