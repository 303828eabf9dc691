/** The colours of both worlds, and what each hero wears. */

export const PALETTE = {
  bronze: 0xc68e42,
  gold: 0xf0c468,
  tarnish: 0x4d3a1e,
  verdigris: 0x5b8c76,
  crimson: 0xb41522,
  terracotta: 0xb04626,
  ivory: 0xeedcb4,
  ink: 0x1d1512,
  aegean: 0x1f5f7a,
  leather: 0x5e3820,
  rope: 0xb09260,
  heroSkin: 0xc4845a,
  heroBeard: 0x3a2214,
  giantSkin: 0x996e3e,
  giantHair: 0x30221a,
  pelt: 0x4e3220,
  iris: 0xe08a12,
  walnut: 0x5e3c26,
  pine: 0xb0834e,
  oliveBark: 0x7d6e5a,
  sage: 0x7a8e5c,
  cypress: 0x305434,
  limestone: 0xb49c74,
  moss: 0x566630,
} as const;

export interface Outfit {
  headgear: "crest" | "low crest" | "cross crest" | "cap";
  plume: number;
  cape: number;
  armour: number;
  shield: number;
}

export const HEROES: readonly (Outfit & { name: string })[] = [
  {
    name: "King of Ithaca",
    headgear: "crest",
    plume: PALETTE.crimson,
    cape: PALETTE.terracotta,
    armour: PALETTE.bronze,
    shield: PALETTE.crimson,
  },
  {
    name: "Sea Wanderer",
    headgear: "cap",
    plume: PALETTE.crimson,
    cape: PALETTE.aegean,
    armour: 0x8a5a30,
    shield: PALETTE.aegean,
  },
  {
    name: "Sacker of Troy",
    headgear: "cross crest",
    plume: PALETTE.ivory,
    cape: 0x5e2160,
    armour: 0x45403e,
    shield: PALETTE.ink,
  },
];

/** The crew are Odysseus in quieter colours, so that the player can find him among them. */
export const CREW: Outfit = {
  headgear: "low crest",
  plume: 0x4a2c20,
  cape: 0x8e4429,
  armour: 0x8c6430,
  shield: PALETTE.aegean,
};
