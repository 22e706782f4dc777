import { LIMITS } from '../data/limits.ts';
import { optional, textLike } from './fields.ts';

/**
 * An image or a recording. In a project it is a `file` beside its item. A pack also holds its bytes as `data`,
 * which can be nothing else: a pack never names a remote address.
 */
export const media = (type: MediaType, endings: string) => ({
  file: textLike(RegExp(`^[\\w-][\\w.-]*\\.(${endings})$`), `the name of a file that ends in ${endings}`),
  data: optional(textLike(RegExp(`^data:${type}/\\w+;base64,[\\w+/]*=*$`), 'a data URL', LIMITS.fileBytes)),
});

/** The name of the field that holds a file, which is also the first half of its MIME type. */
export type MediaType = 'image' | 'audio';

export type WithMedia = Partial<Record<MediaType, { file: string; data?: string | undefined }>>;

export type ItemsWithMedia = Record<string, WithMedia>;
