/**
 * The list prices of SRD 5.1: gold pieces for one piece, then the ids of the items that cost that much. A name that
 * covers several items takes its price from the same item as its weight.
 */
export const PRICES: ReadonlyArray<readonly [gold: number, ids: string]> = [
  [0, 'alms-box block-of-incense censer little-bag-of-sand small-knife string vestments'],
  [0.001, 'ball-bearings'],
  [0.002, 'sling-bullet'],
  [0.01, 'candle chalk sack torch whetstone'],
  [0.02, 'blowgun-needle flask-or-tankard ink-pen jug-or-pitcher soap'],
  [0.05, 'animal-feed arrow bucket caltrops crossbow-bolt dart piton pole signal-whistle'],
  [0.1, 'club dice-set iron-spike ladder oil parchment sling'],
  [0.2, 'greatclub mess-kit paper quarterstaff waterskin'],
  [0.3, 'firearm-bullet'],
  [0.4, 'basket'],
  [0.5, 'blanket common-clothes javelin lamp playing-card-set pouch rations sealing-wax tinderbox'],
  [
    1,
    `bedroll bell block-and-tackle cooks-utensils crossbow-bolt-case fishing-tackle hammer hempen-rope map
    map-or-scroll-case net quiver robes sickle spear sprig-of-mistletoe totem vial weavers-tools woodcarvers-tools`,
  ],
  [
    2,
    `abacus backpack barrel bit-and-bridle crowbar dagger flute glass-bottle grappling-hook iron-pot light-hammer
    manacles miners-pick shawm shovel sledgehammer tent travelers-clothes whip`,
  ],
  [3, 'horn'],
  [4, 'portable-ram saddlebags'],
  [
    5,
    `amulet chain chest cobblers-tools costume-clothes emblem handaxe healers-kit herbalism-kit holy-symbol
    hooded-lantern hunting-trap lantern leatherworkers-tools mace merchants-scale pack-saddle padded-armour perfume
    pike reliquary signet-ring staff steel-mirror trident war-pick wooden-staff`,
  ],
  [6, 'drum'],
  [8, 'carpenters-tools donkey mule'],
  [
    10,
    `arcane-focus battleaxe blowgun bullseye-lantern calligraphers-supplies crystal explorers-pack flail hide-armour
    ink lance leather-armour lock masons-tools maul painters-supplies potters-tools riding-saddle rod shield
    shortsword silk-rope wand yew-wand`,
  ],
  [12, 'dungeoneers-pack pan-flute'],
  [15, 'cart cartographers-tools fine-clothes forgery-kit longsword morningstar warhammer'],
  [16, 'burglars-pack'],
  [19, 'priests-pack'],
  [20, 'brewers-supplies glaive halberd military-saddle orb padded-barding sled smiths-tools'],
  [
    25,
    `acid book climbers-kit component-pouch disguise-kit dulcimer holy-water hourglass jewelers-tools light-crossbow
    mastiff navigators-tools rapier scimitar shortbow thieves-tools`,
  ],
  [30, 'bagpipes glassblowers-tools greataxe lyre pony ring-mail viol'],
  [35, 'lute wagon'],
  [39, 'diplomats-pack'],
  [40, 'entertainers-pack hide-barding leather-barding scholars-pack'],
  [45, 'studded-leather-armour'],
  [
    50,
    `alchemists-fire alchemists-supplies antitoxin camel chain-shirt draft-horse greatsword heavy-crossbow longbow
    poisoners-kit potion-of-healing rowboat scale-mail spellbook tinkers-tools`,
  ],
  [60, 'exotic-saddle'],
  [75, 'chain-mail hand-crossbow riding-horse'],
  [100, 'basic-poison carriage magnifying-glass'],
  [120, 'ring-mail-barding'],
  [180, 'studded-leather-barding'],
  [200, 'chain-shirt-barding elephant scale-mail-barding splint-armour'],
  [250, 'chariot pistol'],
  [300, 'chain-mail-barding'],
  [400, 'breastplate warhorse'],
  [500, 'musket'],
  [750, 'half-plate-armour'],
  [800, 'splint-barding'],
  [1000, 'spyglass'],
  [1500, 'plate-armour'],
  [1600, 'breastplate-barding'],
  [3000, 'half-plate-barding keelboat'],
  [6000, 'plate-barding'],
  [10000, 'longship sailing-ship'],
  [25000, 'warship'],
  [30000, 'galley'],
];
