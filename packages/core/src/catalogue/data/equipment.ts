import { type Group, group } from './rows.js';

/** The rest of the SRD's equipment. */
export const EQUIPMENT: Group[] = [
  group(
    { kind: 'coin', pounds: 0.02 },
    ['cp|c|Copper|Copper piece|Copper coin', { copper: 1 }],
    ['sp|s|Silver|Silver piece|Silver coin', { copper: 10 }],
    ['ep|Electrum|Electrum piece|Electrum coin', { copper: 50 }],
    ['gp|g|Gold|Gold piece|Gold coin', { copper: 100 }],
    ['pp|p|Platinum|Plat|Platinum piece|Platinum coin', { copper: 1000 }],
    ['Coin|Money|Cash', { copper: 100 }],
  ),
  group(
    { kind: 'container' },
    ['Sack|Small sack', 0.5],
    [
      'Pouch|Belt pouch|Pouch, belt|Purse|Coin purse|Coin bag|Money bag; Map or scroll case|Case, map or scroll|Map case|Scroll case|Scroll tube|Case',
      1,
    ],
    ['Basket; Bucket|Pail', 2],
    ['Backpack|Rucksack|Knapsack|Haversack|Pack', 5],
    ['Saddlebags', 8],
    ['Chest|Trunk', 25],
    ['Barrel', 70],
  ),
  group(
    { kind: 'focus' },
    ['Sprig of mistletoe|Mistletoe; Totem; Emblem', 0],
    ['Crystal; Wand; Yew wand', 1],
    ['Holy symbol|Unholy symbol|Symbol', 1, { vague: 'quiet' }],
    ['Arcane focus|Druidic focus|Spellcasting focus|Spell focus|Focus', 1, { vague: 'quiet' }],
    ['Rod; Reliquary', 2],
    ['Component pouch|Spell component pouch|Pouch of spell components|Spell components|Components', 2],
    ['Orb', 3],
    ['Staff; Wooden staff', 4],
  ),
  group({ kind: 'jewellery' }, ['Signet ring|Signet', 0], ['Amulet', 1]),
  group(
    { kind: 'clothing', wornOn: 'outfit' },
    ['Vestments', 0],
    ["Common clothes|Clothes|Outfit|Commoner's clothes|Basic clothing|Garb|Attire|Change of clothes", 3],
    [
      "Costume clothes|Costume|Clothes, costume; Traveler's clothes|Travel clothes|Traveling clothes|Traveler's outfit",
      4,
    ],
    ['Robes', 4],
    ["Fine clothes|Noble's clothes|Noble's outfit|Fine outfit|Fancy clothes|Finery", 6],
  ),
  group(
    { kind: 'potion', magic: true, pounds: 0.5 },
    ['Potion|Elixir|Philter', { generic: true }],
    ['Potion of healing|Health potion|Potion of health|HP potion|Healing pot|Health pot|HP pot|Healing draught', {}],
  ),
  group(
    {},
    [
      `Alms box; Block of incense|Incense; Censer; Antitoxin; Bell; Candle; Chalk; Ink; Ink pen|Pen|Quill;
      Little bag of sand|Bag of sand; Magnifying glass; Paper; Parchment; Perfume; Basic poison|Poison; Sealing wax;
      Signal whistle|Whistle; Small knife|Penknife|Pocket knife; Soap; Vial|Phial; Map|Chart;
      Dice set|Dice|Die|Set of dice; Playing card set|Playing cards|Cards|Deck of cards|Card set|Card deck`,
      0,
    ],
    ['String|Twine|Thread|Cord', 0, { feet: 10 }],
    ['Piton|Climbing piton', 0.25],
    ['Steel mirror|Mirror', 0.5],
    ['Iron spike|Spike', 0.5, { bundle: 10 }],
    [
      `Acid; Alchemist's fire|Alchemical fire; Flask or tankard|Flask|Tankard; Holy water; Hourglass; Mess kit; Lamp|Oil lamp;
      Lock|Padlock; Oil|Lamp oil; Spyglass|Telescope; Tinderbox|Flint and steel|Flint and tinder; Torch;
      Whetstone|Sharpening stone; Flute; Shawm; Viol|Violin|Fiddle; Bit and bridle|Bridle;
      Thieves' tools|Thieves' kit|Thieves' picks|Thieves' picks and tools|Lockpicks|Lockpick set|Lockpicking tools`,
      1,
    ],
    [
      `Abacus; Glass bottle|Bottle; Poisoner's kit; Bullseye lantern; Hooded lantern; Lantern; Jeweler's tools; Lute;
      Lyre; Horn|Hunting horn|Signal horn|War horn|Ram's horn; Pan flute|Pan pipes|Pipes; Navigator's tools`,
      2,
    ],
    ['Rations|Food|Provisions|Iron rations|Trail rations', 2, { daily: true }],
    ['Ball bearings', 0.002, { bundle: 1000, bagged: true }],
    ['Caltrops', 0.1, { bundle: 20, bagged: true }],
    [
      `Blanket; Hammer; Disguise kit; Herbalism kit|Herbalist's kit; Healer's kit|Healing kit|First aid kit|Medical kit;
      Merchant's scale|Merchant's scales|Scales; Spellbook|Grimoire|Book of spells; Potter's tools; Drum`,
      3,
    ],
    ['Fishing tackle|Fishing kit|Fishing gear; Grappling hook|Grapnel|Grapple; Jug or pitcher|Jug|Pitcher', 4],
    [
      `Block and tackle; Book|Tome; Crowbar|Pry bar; Forgery kit|Forger's kit; Shovel|Spade;
      Waterskin|Wineskin|Canteen|Skin of water|Skin for water or wine; Calligrapher's supplies|Calligraphy set; Cobbler's tools;
      Glassblower's tools; Leatherworker's tools; Painter's supplies; Weaver's tools; Woodcarver's tools`,
      5,
    ],
    ["Manacles|Shackles|Handcuffs; Carpenter's tools; Cartographer's tools; Bagpipes", 6],
    ['Bedroll|Sleeping bag|Sleeping roll', 7],
    [
      `Alchemist's supplies|Alchemy kit; Cook's utensils|Cooking utensils; Mason's tools;
      Smith's tools|Blacksmith's tools|Smithing tools`,
      8,
    ],
    ["Brewer's supplies", 9],
    [
      `Sledgehammer|Hammer, sledge; Miner's pick|Pickaxe|Mining pick|Pick; Iron pot|Pot|Cooking pot;
      Tinker's tools|Tinkerer's tools; Dulcimer`,
      10,
    ],
    ['Animal feed|Feed|Fodder|Feed per day', 10, { daily: true }],
    ["Climber's kit|Climbing kit|Climbing gear", 12],
    ['Tent|Two-person tent|2-person tent', 20],
    ['Hunting trap|Bear trap|Trap', 25],
    ['Portable ram|Ram|Battering ram', 35],
    ['Silk rope', 5, { feet: 50 }],
    ['Hempen rope|Rope', 10, { feet: 50 }],
    ['Pole|Wooden pole', 7, { feet: 10 }],
    ['Chain', 10, { feet: 10 }],
    ['Ladder', 25, { feet: 10 }],
    ['Pack saddle|Saddle, pack', 15],
    ['Riding saddle|Saddle', 25],
    ['Military saddle', 30],
    ['Exotic saddle', 40],
    ['Musical instrument|Instrument', { as: 'Lute', vague: 'warn' }],
    ["Artisan's tools", { as: "Weaver's tools", vague: 'warn' }],
    ['Gaming set', { as: 'Dice set', vague: 'quiet' }],
  ),
  group({ kind: 'mount' }, [
    'Camel; Donkey; Mule; Elephant; Draft horse; Riding horse|Horse|Mare|Stallion|Steed|Palfrey; Mastiff; Pony; Warhorse|Destrier; Ox',
    0,
  ]),
  group(
    { kind: 'vehicle' },
    ['Airship; Galley; Keelboat; Longship; Rowboat; Sailing ship|Ship; Warship', 0],
    ['Wheelbarrow', 40, { estimated: true }],
    ['Chariot', 100],
    ['Cart|Handcart', 200],
    ['Sled', 300],
    ['Wagon', 400],
    ['Carriage', 600],
  ),
  group({ estimated: true }, ['Adventuring supplies', 30]),
  group(
    { kind: 'pack' },
    [
      "Burglar's pack",
      {
        packed: `Backpack; 1000 Ball bearings; String; Bell; 5 Candle; Crowbar; Hammer; 10 Piton; Hooded lantern; 2 Oil;
          5 Rations; Tinderbox; Waterskin; Hempen rope`,
      },
    ],
    [
      "Diplomat's pack",
      {
        packed: `Chest; 2 Map or scroll case; Fine clothes; Ink; Ink pen; Lamp; 2 Oil; 5 Paper; Perfume; Sealing wax;
          Soap`,
      },
    ],
    [
      "Dungeoneer's pack|Dungeoneering pack",
      { packed: 'Backpack; Crowbar; Hammer; 10 Piton; 10 Torch; Tinderbox; 10 Rations; Waterskin; Hempen rope' },
    ],
    [
      "Entertainer's pack",
      { packed: 'Backpack; Bedroll; 2 Costume clothes; 5 Candle; 5 Rations; Waterskin; Disguise kit' },
    ],
    [
      "Explorer's pack",
      { packed: 'Backpack; Bedroll; Mess kit; Tinderbox; 10 Torch; 10 Rations; Waterskin; Hempen rope' },
    ],
    [
      "Priest's pack",
      {
        packed: `Backpack; Blanket; 10 Candle; Tinderbox; 2 Rations; Waterskin; Alms box; 2 Block of incense; Censer;
          Vestments`,
      },
    ],
    ["Scholar's pack", { packed: 'Backpack; Book; Ink; Ink pen; 10 Parchment; Little bag of sand; Small knife' }],
    ['Standard adventuring gear|Standard gear', { packed: 'Backpack; Adventuring supplies' }],
  ),
];
