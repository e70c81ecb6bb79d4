import { type Group, group } from './rows.js';

/** Fills a name pattern with each word: `each('Ring of # Resistance', 'Acid Cold')` names two items. */
function each(pattern: string, words: string): string {
  return words.replace(/\S+/g, (word) => `${pattern.replaceAll('#', word.replaceAll('_', ' '))};`).slice(0, -1);
}

const DAMAGE = 'Acid Cold Fire Force Lightning Necrotic Poison Psychic Radiant Thunder';
const GIANTS = 'Giant Hill_Giant Stone_Giant Frost_Giant Fire_Giant Cloud_Giant Storm_Giant';
const ELEMENTS = 'Elemental Air_Elemental Earth_Elemental Fire_Elemental Water_Elemental';
const DRAGONS = 'Black Blue Brass Bronze Copper Gold Green Red Silver White';
const FIGURINES = `Bronze_Griffon Ebony_Fly Golden_Lions Ivory_Goats Marble_Elephant Obsidian_Steed Onyx_Dog
  Serpentine_Owl Silver_Raven`;

/** The SRD's magic items. */
export const MAGIC: Group[] = [
  group(
    { magic: true },
    ['Adamantine Armor; Mithral Armor', { as: 'Chain mail', vague: 'warn' }],
    ['Dwarven Plate', { as: 'Plate armour' }],
    ['Elven Chain', { as: 'Chain shirt' }],
    ['Glamoured Studded Leather Armor|Glamoured Studded Leather', { as: 'Studded leather armour' }],
    ['Ammunition of Slaying', { as: 'Arrow', vague: 'note' }],
    ['Arrow of Slaying', { as: 'Arrow' }],
    ['Dagger of Venom', { as: 'Dagger' }],
    ['Dragon Slayer; Giant Slayer', { as: 'Longsword', vague: 'quiet' }],
    ['Vicious Weapon', { as: 'Longsword', vague: 'note' }],
    ['Hammer of Thunderbolts', { as: 'Maul' }],
    ['Javelin of Lightning', { as: 'Javelin' }],
    ['Mace of Smiting', { as: 'Mace' }],
    ['Immovable Rod; Rod of Security', { as: 'Rod' }],
    [each('Wand of #', 'Magic_Detection Magic_Missiles Secrets'), { as: 'Wand' }],
    [
      `${each('Potion of #', 'Animal_Friendship Clairvoyance Climbing Diminution Flying Gaseous_Form Growth Heroism')};
      ${each('Potion of #', 'Invisibility Mind_Reading Poison Resistance Speed Water_Breathing')};
      ${each('Potion of # Healing|# Potion of Healing|# Health Potion', 'Greater Superior Supreme')};
      ${each('Potion of # Resistance', DAMAGE)}; ${each('Potion of # Strength', GIANTS)};
      ${each('Oil of #', 'Etherealness Sharpness Slipperiness')}; Philter of Love`,
      { as: 'Potion' },
    ],
    ['Spell Scroll', { as: 'Scroll', generic: true }],
    [each('Ring of #', 'Animal_Influence Swimming Three_Wishes Water_Walking'), { as: 'Ring' }],
    ['Circlet of Blasting; Necklace of Fireballs; Periapt of Health; Periapt of Proof against Poison', { as: 'Ring' }],
    [`${each('# Gem', ELEMENTS)}; Gem of Brightness`, { as: 'Gem' }],
    ['Boots of Elvenkind', { as: 'Boots' }],
    ['Cape of the Mountebank; Cloak of the Manta Ray', { as: 'Cloak' }],
    ['Eyes of Minute Seeing; Goggles of Night', { as: 'Goggles' }],
    ['Helm of Comprehending Languages', { as: 'Helmet' }],
    ['Robe of Useful Items', { as: 'Robes', wornOn: 'own' }],
    ['Bag of Holding|BoH', 15, { kind: 'container', holds: 500 }],
    ["Handy Haversack|Heward's Handy Haversack", 5, { kind: 'container', holds: 120 }],
    ['Portable Hole', 0, { kind: 'container', holds: Number.MAX_SAFE_INTEGER }],
    ['Efficient Quiver|Quiver of Ehlonna', 2, { as: 'Quiver', holds: Number.MAX_SAFE_INTEGER }],
    [
      `${each('Manual of #', 'Bodily_Health Gainful_Exercise Quickness_of_Action Golems')};
      ${each('Manual of # Golems', 'Clay Flesh Iron Stone')};
      ${each('Tome of #', 'Clear_Thought Leadership_and_Influence Understanding')}`,
      { as: 'Book' },
    ],
    [`Horn of Blasting; Horn of Valhalla; ${each('# Horn of Valhalla', 'Brass Bronze Iron Silver')}`, { as: 'Horn' }],
    ['Pipes of Haunting', { as: 'Pan flute' }],
    ['Lantern of Revealing', { as: 'Lantern' }],
    ['Dimensional Shackles', { as: 'Manacles' }],
  ),
  group(
    { magic: true, estimated: true },
    [
      `Feather Token; ${each('# Feather Token', 'Anchor Bird Fan Swan_Boat Tree Whip')}; Bead of Force; Cubic Gate;
      Deck of Illusions; Deck of Many Things|Mysterious Deck; Sovereign Glue; Universal Solvent; Well of Many Worlds;
      ${each('Dust of #', 'Disappearance Dryness Sneezing_and_Choking')}; Sphere of Annihilation; Wind Fan`,
      0,
    ],
    [`Bag of Beans; Bag of Tricks; ${each('# Bag of Tricks', 'Gray Rust Tan')}; Restorative Ointment`, 0.5],
    [
      `Censer of Controlling Air Elementals; Chime of Opening; Efreeti Bottle; Eversmoking Bottle; Instant Fortress;
      Figurine of Wondrous Power; ${each('# Figurine of Wondrous Power', FIGURINES)}; Iron Flask;
      Iron Bands of Binding|Iron Bands`,
      1,
    ],
    ['Decanter of Endless Water; Marvelous Pigments', 2],
    ['Bowl of Commanding Water Elementals; Broom of Flying|Flying Broom; Rope of Climbing; Rope of Entanglement', 3],
    ['Folding Boat; Horseshoes of Speed; Horseshoes of a Zephyr', 4],
    ['Brazier of Commanding Fire Elementals; Stone of Controlling Earth Elementals', 5],
    ['Bag of Devouring', 15],
    ['Carpet of Flying|Magic Carpet', 25],
    ['Mirror of Life Trapping', 50],
    ['Apparatus of the Crab', 500],
  ),
  group(
    { magic: true, attunement: true },
    ['Armor of Resistance', { as: 'Leather armour', vague: 'warn' }],
    [
      'Armor of Invulnerability; Armor of Vulnerability; Demon Armor; Plate Armor of Etherealness',
      { as: 'Plate armour' },
    ],
    [`Dragon Scale Mail; ${each('# Dragon Scale Mail', DRAGONS)}`, { as: 'Scale mail' }],
    ['Animated Shield; Arrow-Catching Shield; Shield of Missile Attraction; Spellguard Shield', { as: 'Shield' }],
    [
      `Dancing Sword; Defender; Flame Tongue; Frost Brand; Holy Avenger; Luck Blade; Nine Lives Stealer; Vorpal Sword;
      ${each('Sword of #', 'Life_Stealing Sharpness Wounding')}`,
      { as: 'Longsword', vague: 'quiet' },
    ],
    ['Weapon of Warning', { as: 'Longsword', vague: 'note' }],
    ['Berserker Axe', { as: 'Battleaxe', vague: 'note' }],
    ['Sun Blade', { as: 'Longsword' }],
    ['Dwarven Thrower', { as: 'Warhammer' }],
    ['Mace of Disruption; Mace of Terror', { as: 'Mace' }],
    ['Oathbow', { as: 'Longbow' }],
    ['Scimitar of Speed', { as: 'Scimitar' }],
    ['Trident of Fish Command', { as: 'Trident' }],
    [each('Rod of #', 'Absorption Alertness Lordly_Might Rulership'), { as: 'Rod' }],
    [
      `${each('Staff of #', 'Charming Fire Frost Healing Power Striking Swarming_Insects Thunder_and_Lightning')};
      ${each('Staff of #', 'Withering the_Magi the_Python the_Woodlands')}`,
      { as: 'Staff' },
    ],
    [
      each('Wand of #', 'Binding Enemy_Detection Fear Fireballs Lightning_Bolts Paralysis Polymorph Web Wonder'),
      { as: 'Wand' },
    ],
    ['Wand of the War Mage', { as: 'Wand' }],
    [
      `${each('Ring of #', 'Djinni_Summoning Evasion Feather_Falling Free_Action Invisibility Jumping Mind_Shielding')};
      ${each('Ring of #', 'Protection Regeneration Resistance Shooting_Stars Spell_Storing Spell_Turning')};
      ${each('Ring of #', 'Telekinesis Warmth X-ray_Vision the_Ram')};
      ${each('Ring of # Resistance', DAMAGE)}; ${each('Ring of # Command', ELEMENTS)};
      Brooch of Shielding; Medallion of Thoughts; Necklace of Adaptation; Necklace of Prayer Beads;
      Periapt of Wound Closure; Scarab of Protection; ${each('Talisman of #', 'Pure_Good Ultimate_Evil the_Sphere')};
      Ioun Stone; ${each('Ioun Stone of #', 'Absorption Agility Awareness Fortitude Greater_Absorption Insight')};
      ${each('Ioun Stone of #', 'Intellect Leadership Mastery Protection Regeneration Reserve Strength Sustenance')}`,
      { as: 'Ring' },
    ],
    [each('Amulet of #', 'Health Proof_against_Detection_and_Location the_Planes'), { as: 'Amulet' }],
    ['Gem of Seeing; Pearl of Power', { as: 'Gem' }],
    [
      `${each('Boots of #', 'Levitation Speed Striding_and_Springing the_Winterlands')}; Winged Boots;
      Slippers of Spider Climbing`,
      { as: 'Boots' },
    ],
    [
      `${each('Cloak of #', 'Arachnida Displacement Elvenkind Protection the_Bat')}; Mantle of Spell Resistance;
      Wings of Flying`,
      { as: 'Cloak' },
    ],
    [`Belt of Dwarvenkind; ${each('Belt of # Strength', GIANTS)}`, { as: 'Belt' }],
    ['Bracers of Archery; Bracers of Defense', { as: 'Bracers' }],
    ['Eyes of Charming; Eyes of the Eagle', { as: 'Goggles' }],
    ['Gauntlets of Ogre Power; Gloves of Missile Snaring; Gloves of Swimming and Climbing', { as: 'Gloves' }],
    ['Hat of Disguise', { as: 'Hat' }],
    ['Headband of Intellect', { as: 'Headband' }],
    [each('Helm of #', 'Brilliance Telepathy Teleportation'), { as: 'Helmet' }],
    [each('Robe of #', 'Eyes Scintillating_Colors Stars the_Archmagi'), { as: 'Robes', wornOn: 'own' }],
    ['Candle of Invocation', { as: 'Candle' }],
    ['Orb of Dragonkind|Dragon Orb', { as: 'Orb' }],
    ['Pipes of the Sewers', { as: 'Pan flute' }],
    [`Crystal Ball; ${each('Crystal Ball of #', 'Mind_Reading Telepathy True_Seeing')}`, 3, { estimated: true }],
    ['Cube of Force; Stone of Good Luck|Luckstone', 0, { estimated: true }],
  ),
];
