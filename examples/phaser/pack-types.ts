// Written by Setpiece for the pack paper-sky. An export replaces this file.
import type { Pack } from "setpiece";

type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;

export type PatternId = "glide" | "loop";
export type BonusRoundId = "morning";
export type TableId = "sky-drops";
export type LootId = "ribbon" | "star";

export type Address = `patterns/${PatternId}` | `rounds/${BonusRoundId}` | `tables/${TableId}` | `loot/${LootId}`;

export type Stat = "damage" | "launchSpeed" | "reloadSeconds" | "mass" | "radius" | "friction" | "bounce" | "hearts" | "safeSeconds" | "damageTaken";

export type PatternFields = {
  /** Wingspan. From 10 to 120 px. */
  wingspan?: number;
  /** Drops. */
  drops?: TableId;
};

export type LootFields = {
  /** Colour. */
  color?: string;
};

/** What `loadPack` gives for this project. */
export type GamePack = With<Pack, {
  patterns: Record<PatternId, With<Pack["patterns"][string], { custom?: PatternFields }>>;
  rounds: Record<BonusRoundId, Pack["rounds"][string]>;
  tables: Record<TableId, Pack["tables"][string]>;
  loot: Record<LootId, With<Pack["loot"][string], { custom?: LootFields }>>;
}>;
