import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS, TOO_DEEP } from './limits.ts';
import { formatPath } from './path.ts';
import { refuse } from './problem.ts';

type Container = unknown[] | Record<string, unknown>;

function refuseSyntax(text: string, reason: string, offset: number, line: number, column: number): never {
  const conflict = text.search(/^<{7}( |\r?$)/m);
  if (conflict >= 0) {
    refuse(`has merge-conflict markers at line ${text.slice(0, conflict).split('\n').length}`);
  }
  const found = /.{0,20}/.exec(text.slice(offset, offset + 20))![0];
  const words = reason.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  refuse(`is not JSON: ${words} at line ${line + 1}, column ${column + 1}${found && `, near ${found}`}`);
}

/** Reads JSON as people type it, with comments and trailing commas. A key written twice is refused. */
export function parseJson(text: string): { value: unknown; hasComments: boolean } {
  if (!text.trim()) refuse('is empty');
  const top: unknown[] = [];
  const open: Container[] = [top];
  let key = '';
  let hasComments = false;

  const place = (value: unknown) => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (container: Container) => {
    place(container);
    if (open.push(container) > LIMITS.depth + 1) refuse(TOO_DEEP);
  };

  visit(
    text,
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: place,
      onComment: () => void (hasComments = true),
      onObjectProperty(name, _offset, _length, line, _column, pathOf) {
        key = name;
        const fault =
          name === '__proto__' ? 'cannot be a key' : Object.hasOwn(open.at(-1)!, name) && 'is written twice';
        if (fault) refuse(`"${name}" ${fault}, at line ${line + 1}`, formatPath([...pathOf(), name]));
      },
      onError: (code, offset, _length, line, column) =>
        refuseSyntax(text, printParseErrorCode(code), offset, line, column),
    },
    { allowTrailingComma: true },
  );
  return { value: top[0], hasComments };
}
