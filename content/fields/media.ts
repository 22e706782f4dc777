import { LIMITS } from '../data/limits.ts';
import { optional, textLike } from './fields.ts';

/**
 * An image or a recording. In a project it is a `file` beside its item. A pack also holds its bytes as `data`,
 * which can be nothing else: a pack never names a remote address.
 */
export const media = (type: string, endings: string) => ({
  file: textLike(RegExp(`^[\\w-][\\w.-]*\\.(${endings})$`), `the name of a file that ends in ${endings}`),
  data: optional(textLike(RegExp(`^data:${type}/\\w+;base64,[\\w+/]*=*$`), 'a data URL', LIMITS.fileBytes)),
});

/** The kinds that can have a file, each with the field that holds it. */
export const MEDIA_FIELDS = { sprites: 'image', sounds: 'audio' } as const;

export type WithMedia = Partial<Record<'image' | 'audio', { file: string; data?: string | undefined }>>;
