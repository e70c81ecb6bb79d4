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
  ['An empty sheet', 'system: units\nstrength: 10\n\n'],
]);
