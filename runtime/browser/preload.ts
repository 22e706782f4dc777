import type { Content } from '../../content/pack/content.ts';
import { recordings } from './audio.ts';
import { images } from './sprite-images.ts';

/** Starts decoding all of a pack's images and recordings. Each promise gives the file's name if it cannot be decoded. */
export const preload = ({ sprites, sounds }: Content): Promise<string | false>[] => [
  ...Object.values(sprites).flatMap(({ image }) =>
    image ? images.load(image).then((isGood) => !isGood && image.file) : [],
  ),
  ...Object.values(sounds).flatMap(({ audio }) =>
    audio ? recordings.load(audio).then((isGood) => !isGood && audio.file) : [],
  ),
];
