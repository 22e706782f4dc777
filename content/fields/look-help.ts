import type { Help } from './help.ts';
import type { Look, RoomLook, TextLook } from './look.ts';

export const textLookHelp: Help<TextLook> = {
  background: ['Background', 'Behind everything.'],
  textColor: ['Text colour', 'For the score and ordinary lines.'],
  accentColor: ['Accent colour', 'For titles and points.'],
  font: ['Font', "A CSS font family list, from the player's own fonts."],
  textSize: ['Text size', 'Of the score. Titles are in proportion.'],
  explosionSparks: ['Sparks', 'In each explosion, in the colours of what exploded.'],
  explosionSeconds: ['Explosion time', 'How long an explosion lasts.'],
  explosionRadius: ['Explosion size', 'How far its sparks fly.'],
};

export const roomLookHelp: Help<RoomLook> = {
  floorColor: ['Floor', 'Its colour.'],
  wallColor: ['Walls', 'Their colour.'],
  walls: ['Made of', 'How its walls are drawn.', { rock: 'Rock', brick: 'Brick', crystal: 'Crystal' }],
};

export const lookHelp: Help<Look> = {
  ...textLookHelp,
  starColor: ['Star colour', 'The colour of the passing stars.'],
  stars: ['Stars', 'How many are on screen.'],
  starSpeed: ['Star speed', 'How fast the nearest stars pass.'],
};
