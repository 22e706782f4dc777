export * as LIMITS from './limit-values.ts';

export const TOO_LARGE = 'is larger than the limit of 64 MB a file';
export const TOO_MANY_ITEMS = 'has more than the limit of 20,000 items';
export const TOO_MANY_OBJECTS = 'has more than the limit of 2,500,000 objects and lists';
export const TOO_MANY_VALUES = 'has more than the limit of 6,000,000 values once its defaults are in';
export const TOO_DEEP = 'is nested deeper than the limit of 64 levels';
