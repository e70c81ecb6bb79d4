import { type Group, group } from './rows.js';

/** Combines each creature with each body part: `Ogre head|Troll head`. */
function parts(creatures: string, nouns: string): string {
  return creatures
    .split(' ')
    .flatMap((creature) => nouns.split(' ').map((noun) => `${creature} ${noun}`))
    .join('|');
}

const LARGE_MONSTERS = 'Ogre Troll Owlbear Minotaur Manticore Griffon Wyvern Basilisk Chimera Hydra';

/**
 * Loot that has no weight in the SRD. Each estimate is for an ordinary size, and `../sizes.ts` scales it for a small or
 * a large one. That file also lists big nouns with several senses, such as table, which have no estimate.
 */
export const TREASURE: Group[] = [
  // Art objects.
  group(
    { estimated: true },
    ['Miniature portrait|Miniature painting|Portrait miniature; Shrunken head; Jeweled egg', 0.5],
    ['Scrimshaw; Death mask|Funerary mask; Salt cellar; Incense burner', 2],
    ['Vase; Portrait; Tea set|Tea service; Birdcage; Globe; Clock; Plaque', 5],
    ['Small statue; Painting; Urn; Triptych; Stone tablet; Candelabrum', 10],
    ['Marble bust|Stone bust|Bronze bust|Bust; Tapestry|Wall hanging; Rug; Brazier; Gong; Amphora', 30],
    ['Carpet; Sculpture; Chandelier; Sundial; Mosaic', 60],
    ['Statue', 100],
    ['Life-size statue|Life-sized statue; Obelisk; Totem pole; Church bell|Temple bell', 600],
  ),
  // Furniture and fittings.
  group(
    { estimated: true },
    ['Stool|Footstool; Easel', 8],
    ['Chair; Cot; Spinning wheel', 15],
    ['Mattress; Lectern; Folding screen; Full-length mirror|Standing mirror|Wall mirror', 30],
    ['Armchair; Bench; Pedestal; Loom', 50],
    ['Desk; Cabinet; Cupboard; Bookcase|Bookshelf; Dresser|Chest of drawers; Couch|Sofa|Divan; Coffin; Bathtub', 100],
    ['Anvil; Grindstone; Anchor; Grandfather clock; Armoire; Stove; Workbench', 120],
    ['Throne; Four-poster bed; Iron safe', 250],
    ['Altar; Sarcophagus|Sarcophagi; Millstone; Ballista; Bronze cannon|Iron cannon|Ship cannon', 800],
  ),
  // Instruments.
  group(
    { estimated: true },
    ['Cello; Hurdy-gurdy; Tuba; War drum', 10],
    ['Kettledrum; Floor harp|Standing harp|Concert harp', 60],
    ['Harpsichord', 150],
    ['Piano', 400],
    ['Grand piano; Pipe organ', 800],
  ),
  // Trophies and carcasses.
  group(
    { estimated: true },
    ['Deerskin|Deer hide; Sheepskin', 4],
    [`Monster egg|${parts('Owlbear Griffon Hippogriff Wyvern Basilisk', 'egg')}`, 8],
    [`Severed head|${parts('Goblin Hobgoblin Orc Gnoll Bugbear Wolf Medusa', 'head')}`, 10],
    [`Monster skull|${parts(LARGE_MONSTERS, 'skull')}`, 15],
    [`Bearskin|${parts('Bear Owlbear Lion Tiger Yeti', 'hide pelt skin')}`, 20],
    ['Dragon egg; Mounted head|Hunting trophy|Stag head|Boar head|Bear head', 30],
    [`Monster head|${parts(LARGE_MONSTERS, 'head')}`, 40],
    [`Goblin corpse|Goblin body|${parts('Kobold Halfling Gnome', 'corpse body')}`, 40],
    ['Elephant tusk|Mammoth tusk', 60],
    [`Small game|${parts('Rabbit Hare Chicken Rat', 'carcass')}`, 3],
    ['Carcass|Dead deer|Dead stag|Dead boar; Dragon skull', 120],
    ['Corpse|Cadaver|Dead body', 160],
    ['Dragon head; Roc egg', 300],
    [`Monster carcass|${parts(`${LARGE_MONSTERS} Bear Horse Elk Cow`, 'carcass corpse')}`, 800],
    [parts('Dragon Giant Elephant Mammoth', 'carcass corpse'), 8000],
  ),
  // Goods in bulk.
  group(
    { estimated: true },
    ['Bolt of cloth|Bolt of linen|Bolt of velvet|Bolt of wool', 10],
    ['Bale', 50],
    ['Hogshead', 100],
    ['Boulder', 300],
  ),
];
