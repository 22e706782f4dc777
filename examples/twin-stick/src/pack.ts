import type { Content } from 'setpiece/game';

type With<Kind extends keyof Content, Custom> = Record<
  string,
  Content[Kind] extends Record<string, infer Item> ? Item & { custom?: Partial<Custom> } : never
>;

export interface Weapon {
  name: string;
  description: string;
  sprite?: string;
  shotSprite?: string;
  sound?: string;
  damage: number;
  reloadSeconds: number;
  count: number;
  gapDegrees: number;
  wobbleDegrees: number;
  speed: number;
  reach: number;
  shotRadius: number;
  pierce: number;
  knockback: number;
}

type Art = `${'run' | 'coin' | 'spark' | 'burst' | 'dust' | 'omen'}Sprite`;

export type WickPack = Omit<Content, 'dungeons' | 'enemies' | 'upgrades' | 'loot'> & {
  dungeons: With<'dungeons', Record<Art | 'weapon', string> & { lightRadius: number; darkness: number }>;
  enemies: With<'enemies', { touchDamage: number; drops: string }>;
  upgrades: With<'upgrades', { sprite: string }>;
  loot: With<'loot', { coins: number; heals: number; sound: string } & Weapon>;
};

export function weaponOf(pack: WickPack, id = ''): Weapon | undefined {
  const loot = pack.loot[id];
  return loot?.custom?.reach ? (loot.custom as Weapon) : undefined;
}
