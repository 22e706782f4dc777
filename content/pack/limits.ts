export * as LIMITS from './limit-values.ts';

export const TOO_LARGE = 'is larger than the limit of 64 MB a file';
export const TOO_MANY_ITEMS = 'has more than the limit of 20,000 items';
export const TOO_DEEP = 'is nested deeper than the limit of 64 levels';
