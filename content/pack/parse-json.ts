// Every game that calls loadPack downloads this. jsonc-parser would add 3 kB gzipped, so it only checks it, in the tests.
import { LIMITS, TOO_DEEP } from './limits.ts';
import { formatPath } from './path.ts';
import { refuse } from './problem.ts';

/** Reads JSON as people type it, with comments and trailing commas. A key written twice is refused. */
export function parseJson(text: string): { value: unknown; hasComments: boolean } {
  if (!text.trim()) refuse('is empty');
  const path: (string | number)[] = [];
  let at = 0;
  let hasComments = false;

  const linesTo = (offset: number) => text.slice(0, offset).split(/\r\n?|\n/);

  function fail(reason: string): never {
    const conflict = text.search(/^<{7}( |\r?$)/m);
    if (conflict >= 0) refuse(`has merge-conflict markers at line ${linesTo(conflict).length}`);
    const lines = linesTo(at);
    const found = /.*/.exec(text.slice(at, at + 20))![0];
    refuse(
      `is not JSON: ${reason} at line ${lines.length}, column ${lines.at(-1)!.length + 1}${found && `, near ${found}`}`,
    );
  }

  /** Passes over what a sticky pattern matches here, and tells whether it did. */
  function pass(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    const matches = pattern.test(text);
    if (matches) at = pattern.lastIndex;
    return matches;
  }

  /** The next sign that is neither space nor comment. */
  function peek(): string | undefined {
    while (pass(/[ \t\r\n]*/y) && pass(/\/\/[^\r\n]*|\/\*[^]*?\*\//y)) hasComments = true;
    return text[at];
  }

  const take = (sign: string): boolean => peek() === sign && ++at > 0;

  function literal(): unknown {
    const start = at;
    if (take('"')) {
      while (pass(/[^"\\\r\n]*/y) && text[at] === '\\') at += 2;
      at++;
    } else if (!pass(/[-+.\w]+/y)) fail('value expected');
    try {
      return JSON.parse(text.slice(start, at));
    } catch {
      at = start;
      return fail(text[at] === '"' ? 'text with no end, or with a stray \\ or tab,' : 'value expected');
    }
  }

  function entries(close: string, readEntry: () => void): void {
    if (path.length >= LIMITS.depth) refuse(TOO_DEEP);
    while (!take(close)) {
      readEntry();
      if (!take(',') && peek() !== close) fail(`comma or ${close} expected`);
    }
  }

  function valueOf(key: string | number): unknown {
    path.push(key);
    const read = value();
    path.pop();
    return read;
  }

  function value(): unknown {
    if (take('[')) {
      const list: unknown[] = [];
      entries(']', () => list.push(valueOf(list.length)));
      return list;
    }
    if (!take('{')) return literal();
    const record: Record<string, unknown> = {};
    entries('}', () => {
      if (peek() !== '"') fail('property name expected');
      const key = literal() as string;
      const fault =
        key === '__proto__' ? 'cannot be a key' : Object.hasOwn(record, key) && 'is written twice';
      if (fault) refuse(`"${key}" ${fault}, at line ${linesTo(at).length}`, formatPath([...path, key]));
      if (!take(':')) fail('colon expected');
      record[key] = valueOf(key);
    });
    return record;
  }

  const read = value();
  if (peek() !== undefined) fail('end of file expected');
  return { value: read, hasComments };
}
