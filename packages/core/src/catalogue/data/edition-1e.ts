// First edition's equipment. These figures are Open Game Content, and NOTICE.md has their source and licence.

/**
 * Each line has pounds, gold pieces, an item's id, and then any other names for the item. A prefix such as `12x` says
 * how many pieces the figures are for, and a dash means no price. After `>`, the first name is a new item that is based
 * on the one with that id. Items that are not listed keep their 2014 figures.
 */
export const FIRST_EDITION = `
12x 4 2 arrow
12x 2 2 crossbow-bolt Light crossbow bolt|Bolt, light crossbow
12x 4 4 crossbow-bolt > Heavy crossbow bolt|Bolt, heavy crossbow|Heavy bolt
12x 4 1 sling-bullet
12x 2 0 sling-bullet > Sling stone
7 5 battleaxe Axe, battle
5 1 handaxe Axe, hand
3 0.02 club
1 2 dagger
0.5 0.2 dart
10 3 flail Heavy flail|Flail, heavy|Footman's flail
4 6 flail > Light flail|Flail, light|Horseman's flail
8 6 glaive
18 9 halberd
10 7 warhammer Heavy war hammer|Hammer, war, heavy|Hammer, war
5 1 light-hammer Light war hammer|Hammer, war, light
4 0.5 javelin
15 6 lance
10 10 mace Heavy mace|Mace, heavy|Footman's mace
5 4 mace > Light mace|Mace, light|Horseman's mace
12 5 morningstar
10 8 war-pick Heavy pick|Pick, heavy
4 5 war-pick > Light pick|Pick, light|Horseman's pick
5 1 spear
5 0 quarterstaff Staff
7 15 longsword Sword, long
10 25 bastard-sword Sword, claymore/bastard|Sword, bastard
8 10 broadsword Sword, broad
5 15 scimitar Sword, scimitar
3 8 shortsword Sword, short
25 30 greatsword Sword, two-handed
10 25 claymore Sword, claymore
5 4 trident
12 60 longbow Bow, long
8 15 shortbow Bow, short
13 100 longbow > Composite longbow|Composite bow, long|Long composite bow|Composite bow
9 75 shortbow > Composite shortbow|Composite bow, short|Short composite bow
12 20 heavy-crossbow
4 12 light-crossbow
0.5 0.5 sling
35 90 banded-mail
30 75 chain-mail Mail hauberk or byrnie (chain)|Mail hauberk or byrnie|Mail hauberk|Byrnie
15 - chain-shirt > Elfin mail|Mail, elfin (chain)|Mail, elfin
15 5 leather-armour
10 4 padded-armour Padded gambeson
45 400 plate-armour
35 30 ring-mail
40 45 scale-mail Scale or lamellar|Scale or lamellar armour|Lamellar
40 80 splint-armour
20 15 studded-leather-armour
10 15 large-shield
8 12 shield Shield, medium
5 10 shield > Small shield|Shield, small
1 0.5 wine Wine, pint
1 0.1 wine > Ale|Ale, pint
10 2 backpack
30 2 barrel
5 0.2 bedroll
0 1 bell
0 0.5 belt
2 0.05 blanket Blanket, woollen|Blanket, woolen
5 5 block-and-tackle
3 1 boots Boots, soft
5 2 boots > Heavy boots|Boots, heavy
1 2 glass-bottle Bottle (wine), glass
15 1 box
1 0.8 bracers Bracer, leather
20x 2 1 caltrops
0 0.01 candle Candle, beeswax
1 0.1 tarp > Canvas|Canvas, per square yard
15 2 cauldron Cauldron and tripod
10 30 chain Chain, per 10 ft|Chain (per 10 ft)
0 0.01 chalk Chalk, piece
25 2 chest
2 0.03 cloak
5 2 crowbar
0 0.5 dice-set Dice, bone pair|Dice, bone, pair
0 5 dice-set > Loaded dice|Dice, loaded pair|Dice, loaded, pair|Dice, loaded
1 3 vest > Doublet|Doublet, linen
20 0.01 firewood Firewood, per day
0 0.1 fishhook
0 0.1 fishing-line > Fishing net|Fishing net, per 25 sq ft|Fishing net (per 25 sq. ft)
0 0.03 flask-or-tankard Flask, leather
0 1 tinderbox
0.5 3 gloves Gloves, kidskin, pair|Gloves, kidskin
1 0.05 dress Gown, woollen|Gown, woolen
1 3 dress > Linen gown|Gown, linen
1 50 dress > Silk gown|Gown, silk
4 1 grappling-hook
2 0.5 hammer Hammer, tool|Hammer (tool, not war)
1 25 holy-symbol Holy symbol, silver
1 5 holy-symbol > Pewter holy symbol|Holy symbol, pewter
1 0.6 holy-symbol > Wooden holy symbol|Holy symbol, wooden
0 1 socks > Hose
12x 5 1 iron-spike
20 0.5 ladder Ladder, per 10 ft|Ladder (per 10 ft)
1 0.1 lamp Lamp, bronze
3 12 bullseye-lantern
2 7 hooded-lantern
2 7 lantern
1 20 lock
2 15 manacles
0.5 20 steel-mirror Mirror, small steel
0.5 45 steel-mirror > Silver mirror|Mirror, small silver|Mirror (small silver)
1 5 lute
1 5 musical-instrument
0 0.03 needle
1 0.1 oil Oil, lamp, per pint|Oil (lamp) (per pint)
0 0.2 parchment Parchment, per sheet
0 0.4 pin Pin, cloak|Pin (cloak)
0.5 0.1 piton
8 0.2 pole Pole, per 10 ft|Pole (per 10 ft)
10 0.5 iron-pot
1 0.2 pouch Pouch, belt, small
2 0.4 pouch > Large pouch|Large belt pouch|Pouch, belt, large
0 0.1 ink-pen Quill (pen)
1 1 quiver Quiver (holds 12 arrows)
2 - quiver > Large quiver|Quiver (holds 24 arrows)
1 - crossbow-bolt-case Quiver (holds 12 bolts)
2 3 crossbow-bolt-case > Large bolt case|Quiver (holds 24 bolts)
2 2 rations Rations, standard, per day|Rations, standard
1 6 rations > Trail rations|Iron rations|Rations, trail, per day|Rations, trail
5 2 bit-and-bridle Reins, bit and bridle
1 3 robes Robe, linen
1 60 robes > Silk robe|Robe, silk
10 1 hempen-rope Rope, hemp (per 50 ft)
5 10 silk-rope Rope, silk (per 50 ft)
0.5 0.09 sack
1 0.15 large-sack
20 10 riding-saddle Saddle and stirrups
5 1 satchel
0.5 1 map-or-scroll-case Scrollcase, leather
0.5 4 map-or-scroll-case > Bone scroll case|Scrollcase, bone
1 0.5 shoes Shoes, common
1 30 shoes > Noble shoes|Shoes, noble
8 2 shovel
0 0.8 signal-whistle
5 1 frying-pan
1 0.5 soap Soap, per lb|Soap (per lb)
5 25 spellbook Spell book, blank
20 10 tent
1 30 thieves-tools
1 0.01 torch
1 0.05 tunic Tunic, woollen|Tunic, woolen
1 10 tunic > Banqueting tunic|Tunic, banqueting
0.5 0.08 yarn > Linen twine|Twine, linen, 100 ft|Twine, linen (per 100 ft)
0 0.3 parchment > Vellum|Vellum, per sheet
0.5 25 holy-water Water, holy, vial|Water, holy
1 1 waterskin Waterskin, 3 pint
0.5 0.02 whetstone
0 15 draft-horse Cart horse|Horse, cart
0 25 riding-horse Rouncey|Horse, rouncey
0 8 riding-horse > Nag|Horse, nag
0 40 riding-horse > Palfrey|Horse, palfrey
0 350 warhorse Horse, war, medium
0 200 warhorse > Light warhorse|Horse, war, light
0 500 warhorse > Heavy warhorse|Horse, war, heavy
0 18 mule
0 15 ox
0 12 pony
400 100 wagon Wagon, small
400 250 wagon > Large wagon|Wagon, large`;
