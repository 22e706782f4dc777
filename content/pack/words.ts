export const counted = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count} ${count === 1 ? singular : plural}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
