type Parsed = { value: number } | { fault: string };

/** Reads a number as people type it: with a decimal comma or point, separators between thousands, or its unit. */
export function parseNumber(typed: string, { whole = false, unit = '' } = {}): Parsed {
  const trimmed = typed.normalize('NFKC').trim();
  const suffix = unit.normalize('NFKC');
  const bare = suffix && trimmed.endsWith(suffix) ? trimmed.slice(0, -suffix.length) : trimmed;
  let text = bare
    .trim()
    .replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '')
    .replace('−', '-');
  const [, separator] = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/.exec(text) ?? [];
  const marks = text.match(/[.,]/g)?.length ?? 0;
  if (separator && (whole || marks > 1)) text = text.replaceAll(separator, '');
  else if (separator === ',')
    return {
      fault: `"${trimmed}" could be ${text.replace(',', '')} or ${Number(text.replace(',', '.'))}; type one of those.`,
    };
  const value = Number(text.replace(',', '.'));
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(value)
    ? { value }
    : { fault: `"${trimmed}" is not a number.` };
}
