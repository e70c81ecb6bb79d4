const blocks = (...texts: string[]): string => texts.map((text) => `\`\`\`encumbrance\n${text}\n\`\`\`\n`).join('\n');

/** Inventories to start from, by name. The playground opens on the first. */
export const starters: ReadonlyMap<string, string> = new Map([
  [
    'Tamsin, a dwarf cleric',
    `name: Tamsin
system: slots
strength: 12
race: dwarf

Worn:
- Scale mail
Easy access:
- Warhammer, shield
- Dagger x2
- Holy symbol
Stored:
- 10 torches
- Idol of the drowned king (25 lb)
- Bag of holding
  - 3,000 sp
- 140 gp`,
  ],
  [
    'Bruce, a paladin',
    `name: Bruce
system: units
strength: 18

* **Sturdy** Adamantine Plate
* Adamantine Shield
* Longsword **of Smiting**
* Javelin x12
* Adamant Dagger
* Health Potion x4
* Bag of Caltrops x2
* Block & Tackle
* Climbing Pitons
* Silk rope, 50ft
* Calligrapher's Supplies
* Book x3
* 456 gp
* Amulet **of Athletics**
* Periapt **of Fire Resistance**
* Boots **of Speed**`,
  ],
  [
    'Osric, a first-edition fighter',
    `name: Osric
system: adnd
strength: 16

+1 chain mail, longsword, shield
2 daggers
Backpack
Pouch (40 gp)`,
  ],
  [
    'Wren, a rogue',
    `name: Wren
system: 5e
strength: 10
speed: 30
rules: variant

Leather armour, rapier
Shortbow and 20 arrows
Thieves' tools
Burglar's pack
15 gp`,
  ],
  [
    'A pile of loot',
    `name: The ogre's hoard
system: all

2,400 cp, 900 sp, 310 gp
Chain mail
Silver idol (12 lb)
3 potions of healing`,
  ],
  [
    'A party and its haul',
    blocks(
      `name: The barrow hoard
party: all
system: 5e

6,000 gp, 20,000 sp
Jade idol (60 lb, 700 gp)
Marble throne (450 lb, 900 gp)
The duke's seal (1 lb, keep)`,
      `name: Ada
system: 5e
strength: 15
speed: 30

Chain mail, longsword, shield
Explorer's pack`,
      `name: Bram
system: 5e
strength: 8
speed: 30

Quarterstaff, spellbook
Scholar's pack`,
      `name: Dot
system: 5e
race: mule

Pack saddle
10 days of feed`,
    ),
  ],
  [
    'A one-shot: guard, shop and treasure',
    blocks(
      `name: Gate guard
system: slots
layout: line
strength: 13

Chain shirt, spear, shield, 12 sp`,
      `name: Marl's stores
system: slots
layout: shop

Arms: handaxe, shortbow (30 gp), arrows
Supplies: torch, rope, 2 potions of healing
Stable: mule`,
      `name: The crypt
system: slots
layout: treasure

Silver idol (12 lb, 250 gp)
3 garnets (100 gp each)
900 sp`,
    ),
  ],
  [
    'An equipment sheet',
    `name: Hale
system: slots
layout: sheet
strength: 14

Ring mail (worn)
Battleaxe (easy access)
Bedroll, 5 torches, 5 rations`,
  ],
  [
    'A handout of the rules',
    `system: slots
layout: rules`,
  ],
  [
    'A playtest of every class',
    `system: slots, 5e
layout: playtest

// Each class gets its starting gear, and this too:
7 rations`,
  ],
  [
    'A system of your own',
    `define system: pockets
  unit: slot
  capacity: max(str, 10)
  costs:
    coins: 1 per 100
    torches, rations: 1 per 3 of a kind
    heavy armour: 3
    clothing, backpack: 0
    anything else: 1
  statuses:
    Unencumbered: up to capacity
    Burdened: up to capacity + 5; speed -10
    Stuck: cannot move

name: Pell
system: pockets
strength: 11
speed: 30

Chain mail
Longsword, shield
Backpack, bedroll
6 torches
5 rations
180 gp`,
  ],
  [
    'An imported character',
    `name: Ilsa Thorn
size: Medium
strength: 13
dexterity: 16
constitution: 14
intelligence: 10
wisdom: 15
charisma: 8

- Studded Leather Armor (worn)
- Longbow (equipped)
- Arrow x20
- Shortsword x2
- Backpack
  - Bedroll
  - Rations x5
  - Wyvern Egg (9 lb)
- 42 gp, 15 sp`,
  ],
]);
