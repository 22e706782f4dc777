import type { Content } from '../kinds/kinds.ts';
import { typesFormat } from './types.ts';

export interface Exporter {
  label: string;
  /** For the name of the file. */
  extension: string;
  /** Every file that it writes matches this, which is how a later export knows that it may replace the file. */
  signature: RegExp;
  write(content: Content): string;
}

/** What a project can be written as, beside a pack. */
export const exporters = { types: typesFormat } satisfies Record<string, Exporter>;

export type FormatName = keyof typeof exporters;
