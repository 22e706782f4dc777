// Written by Setpiece for the pack paper-sky. An export replaces this file.
import type { Pack } from "setpiece";

export type PatternId = "glide" | "loop";
export type BonusRoundId = "morning";
export type CampaignId = never;
export type ShipId = never;
export type RoomId = never;
export type TileId = never;
export type DungeonId = never;
export type EnemyId = never;
export type AttackId = never;
export type TableId = "sky-drops";
export type UpgradeId = never;
export type LootId = "ribbon" | "star";
export type PickupId = never;
export type BoardId = never;
export type SpriteId = never;
export type SoundId = never;

export type Address =
  | `patterns/${PatternId}`
  | `rounds/${BonusRoundId}`
  | `campaigns/${CampaignId}`
  | `ships/${ShipId}`
  | `rooms/${RoomId}`
  | `tiles/${TileId}`
  | `dungeons/${DungeonId}`
  | `enemies/${EnemyId}`
  | `attacks/${AttackId}`
  | `tables/${TableId}`
  | `upgrades/${UpgradeId}`
  | `loot/${LootId}`
  | `pickups/${PickupId}`
  | `boards/${BoardId}`
  | `sprites/${SpriteId}`
  | `sounds/${SoundId}`;

export type Stat = "damage" | "launchSpeed" | "reloadSeconds" | "mass" | "radius" | "friction" | "bounce" | "hearts" | "safeSeconds" | "damageTaken";

export interface PatternFields {
  /** Wingspan. From 10 to 120 px. */
  wingspan?: number;
  /** Drops. */
  drops?: TableId;
}

export interface LootFields {
  /** Colour. */
  color?: string;
}

export interface MarkerFields {
}

type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;
type Plain<Value> = { [Key in keyof Value]: Value[Key] };

export type Marker = {
  [Type in keyof MarkerFields]: With<Pack["rooms"][string]["markers"][number], { type: Type; custom?: Plain<MarkerFields[Type]> }>;
}[keyof MarkerFields];

/** What `loadPack` gives for this project. */
export type GamePack = With<Pack, {
  patterns: Record<PatternId, With<Pack["patterns"][string], { custom?: Plain<PatternFields> }>>;
  rounds: Record<BonusRoundId, Pack["rounds"][string]>;
  campaigns: Record<CampaignId, Pack["campaigns"][string]>;
  ships: Record<ShipId, Pack["ships"][string]>;
  rooms: Record<RoomId, With<Pack["rooms"][string], { markers: Marker[] }>>;
  tiles: Record<TileId, Pack["tiles"][string]>;
  dungeons: Record<DungeonId, Pack["dungeons"][string]>;
  enemies: Record<EnemyId, Pack["enemies"][string]>;
  attacks: Record<AttackId, Pack["attacks"][string]>;
  tables: Record<TableId, Pack["tables"][string]>;
  upgrades: Record<UpgradeId, Pack["upgrades"][string]>;
  loot: Record<LootId, With<Pack["loot"][string], { custom?: Plain<LootFields> }>>;
  pickups: Record<PickupId, Pack["pickups"][string]>;
  boards: Record<BoardId, Pack["boards"][string]>;
  sprites: Record<SpriteId, Pack["sprites"][string]>;
  sounds: Record<SoundId, Pack["sounds"][string]>;
}>;
