import { own } from '../../content/data/address.ts';

/** 4800 as "4,800", whatever the player's locale. */
export const withCommas = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

/** Fills the `{places}` of a designer's text. One that it does not know stays as written. */
export const fillText = (text: string, values: Record<string, number | string>): string =>
  text.replace(/\{(\w+)\}/g, (place, name: string) => {
    const value = own(values, name);
    return typeof value === 'number' ? withCommas(value) : (value ?? place);
  });

/** 75.9 as "1:15". */
export const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, '0')}`;
