// From bytes to text, and on to XML or JSON.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { isZip, unicodeIn } from '../../data/decode.ts';
import { LIMITS, TOO_DEEP, TOO_LARGE } from '../../data/limits.ts';
import { parseJson } from '../../data/parse-json.ts';
import { refuse } from '../../data/problem.ts';
import { inflate } from '../inflate.ts';
import { foreignText } from './encodings.ts';
import type { ParsedFile } from './importer.ts';
import { recordOf } from './loose-json.ts';

export const childrenOf = (element: XmlElement, name?: string): XmlElement[] =>
  element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );

export const descendantsOf = (element: XmlElement): XmlElement[] =>
  childrenOf(element).flatMap((child) => [child, ...descendantsOf(child)]);

function checkDepth(element: XmlElement, depth: number): void {
  if (depth > LIMITS.depth) refuse(TOO_DEEP);
  for (const child of childrenOf(element)) checkDepth(child, depth + 1);
}

/** Illustrator names its namespaces with entities, so short plain ones are filled in. No other is ever looked up. */
function xmlIn(text: string): XmlElement {
  const declared = text.slice(0, 20_000).matchAll(/<!ENTITY\s+([\w.-]+)\s+"([^"&<%]{0,500})"\s*>/g);
  const entities = new Map([...declared].map(([, name, value]) => [`&${name};`, value!]));
  let length = text.length;
  function resolveUndefinedEntity(name: string): string {
    const value =
      entities.get(name) ?? refuse(`uses the entity ${name}, which is not plain text in this file`);
    length += value.length;
    return length > LIMITS.fileBytes ? refuse(TOO_LARGE) : value;
  }
  try {
    const root = parseXml(text, { resolveUndefinedEntity }).root!;
    checkDepth(root, 1);
    return root;
  } catch (thrown) {
    if (thrown instanceof RangeError) refuse(TOO_DEEP);
    if (!(thrown instanceof XmlError)) throw thrown;
    return refuse(`is not whole XML: ${thrown.message.split('\n')[0]!.slice(0, 200)}`);
  }
}

/** `chosen` is the encoding to read it in if it is not Unicode. */
export function open(path: string, bytes: Uint8Array, chosen?: string): ParsedFile {
  if (bytes.length > LIMITS.fileBytes) refuse(TOO_LARGE);
  if (isZip(bytes) && bytes[2]! < 9)
    refuse('is a zip archive or a workbook; unpack it, or save the sheet as CSV');
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const plain = isGzip ? inflate(bytes, 'gzip', LIMITS.fileBytes, `${TOO_LARGE} once decompressed`) : bytes;
  if (plain[0] === 0xef && plain[1] === 0xbb && unicodeIn(plain) === undefined)
    refuse('starts as UTF-8 but is damaged or cut short');
  const { text, encoding } = foreignText(plain, chosen);
  const start = text.trimStart();
  if (!start) refuse('is empty');
  if (text.includes('\0')) refuse('is not text, so it is no SVG, map or sheet');
  if (/^<[?!a-z]/i.test(start)) return { path, text, encoding, xml: xmlIn(start) };
  if (/^(\{|\/[/*])/.test(start)) return { path, text, encoding, json: recordOf(parseJson(text).value) };
  return { path, text, encoding };
}
