export const counted = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count} ${count === 1 ? singular : plural}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A guess, for English words that a user gives in the plural. */
export const singularOf = (plural: string): string =>
  plural.replace(/(?<=\w\w)ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|(?<![su])s$/, '');

/** A sum of chances that comes this near to 0 or 1 is off only by rounding. */
const ROUNDING = 1e-14;
const MOST_DECIMALS = 6;

/** A chance from 0 to 1, with more decimals where these would round it to never or always. */
export function percentText(chance: number, decimals: number): string {
  const isBetween = chance > ROUNDING && chance < 1 - ROUNDING;
  for (let shown = decimals; shown <= MOST_DECIMALS; shown++) {
    const text = (Math.max(0, chance) * 100).toFixed(shown);
    if (!isBetween || (Number(text) > 0 && Number(text) < 100)) return `${text}%`;
  }
  return chance < 0.5 ? '<0.000001%' : '>99.999999%';
}

/** A small chance keeps its first digits rather than showing as 0.0%, and one just short of certain is not 100.0%. */
export const asPercent = (chance: number): string =>
  chance > 0 && chance < 0.001 ? `${(chance * 100).toPrecision(2)}%` : percentText(chance, 1);
