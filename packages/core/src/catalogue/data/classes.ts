import type { Edition } from '../item.js';

/** A new character of one class. */
export interface Starter {
  name: string;
  /** Strength to Charisma, as SRD 5.2.1 places the standard array for the class. */
  scores: readonly number[];
  /**
   * The first option at each step of the class's starting equipment. For an open choice, such as “a martial weapon”, we
   * pick the usual item.
   */
  kits: Readonly<Record<Edition, Kit>>;
}

export interface Kit {
  /** Its main weapon, and any shield. */
  inHand: string;
  rest: string;
}

/** Each kit is written as what is in hand, a semicolon, and the rest. */
function starter(name: string, scores: readonly number[], older: string, newer: string): Starter {
  const kitOf = (text: string): Kit => {
    const [inHand = '', rest = ''] = text.split('; ');
    return { inHand, rest };
  };
  return { name, scores, kits: { 2014: kitOf(older), 2024: kitOf(newer), '1e': kitOf(older) } };
}

export const starters: readonly Starter[] = [
  starter(
    'Barbarian',
    [15, 13, 14, 10, 12, 8],
    "Greataxe; 2 handaxes, 4 javelins, explorer's pack",
    "Greataxe; 4 handaxes, explorer's pack, 15 gp",
  ),
  starter(
    'Bard',
    [8, 14, 12, 13, 10, 15],
    "Rapier; leather armour, dagger, lute, diplomat's pack",
    "2 daggers; leather armour, lute, entertainer's pack, 19 gp",
  ),
  starter(
    'Cleric',
    [14, 8, 13, 10, 15, 12],
    "Mace, shield; scale mail, light crossbow, 20 crossbow bolts, amulet, priest's pack",
    "Mace, shield; chain shirt, amulet, priest's pack, 7 gp",
  ),
  starter(
    'Druid',
    [8, 12, 14, 13, 15, 10],
    "Scimitar, shield; leather armour, sprig of mistletoe, explorer's pack",
    "Sickle, shield; leather armour, quarterstaff, herbalism kit, explorer's pack, 9 gp",
  ),
  starter(
    'Fighter',
    [15, 14, 13, 8, 10, 12],
    "Longsword, shield; chain mail, light crossbow, 20 crossbow bolts, dungeoneer's pack",
    "Greatsword; chain mail, flail, 8 javelins, dungeoneer's pack, 4 gp",
  ),
  starter(
    'Monk',
    [12, 15, 13, 10, 14, 8],
    "Shortsword; 10 darts, dungeoneer's pack",
    "Spear; 5 daggers, flute, explorer's pack, 11 gp",
  ),
  starter(
    'Paladin',
    [15, 10, 13, 8, 12, 14],
    "Longsword, shield; chain mail, 5 javelins, amulet, priest's pack",
    "Longsword, shield; chain mail, 6 javelins, amulet, priest's pack, 9 gp",
  ),
  starter(
    'Ranger',
    [12, 15, 13, 8, 14, 10],
    "Longbow; 20 arrows, scale mail, 2 shortswords, quiver, dungeoneer's pack",
    "Longbow; 20 arrows, studded leather armour, scimitar, shortsword, quiver, sprig of mistletoe, explorer's pack, 7 gp",
  ),
  starter(
    'Rogue',
    [12, 15, 13, 14, 10, 8],
    "Rapier; leather armour, shortbow, 20 arrows, quiver, 2 daggers, thieves' tools, burglar's pack",
    "Shortsword; leather armour, 2 daggers, shortbow, 20 arrows, quiver, thieves' tools, burglar's pack, 8 gp",
  ),
  starter(
    'Sorcerer',
    [10, 13, 14, 8, 12, 15],
    "Light crossbow; 20 crossbow bolts, 2 daggers, component pouch, dungeoneer's pack",
    "Spear; 2 daggers, crystal, dungeoneer's pack, 28 gp",
  ),
  starter(
    'Warlock',
    [8, 14, 13, 12, 10, 15],
    "Light crossbow; 20 crossbow bolts, leather armour, club, 2 daggers, component pouch, scholar's pack",
    "Sickle; leather armour, 2 daggers, orb, book, scholar's pack, 15 gp",
  ),
  starter(
    'Wizard',
    [8, 12, 13, 15, 14, 10],
    "Quarterstaff; component pouch, spellbook, scholar's pack",
    "Quarterstaff; 2 daggers, robes, spellbook, scholar's pack, 5 gp",
  ),
];
