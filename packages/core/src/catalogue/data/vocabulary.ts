import { wordSet } from '../../basics/text.js';

/** Pairs of `variant=usual` spelling. A word that maps to itself is a plural that must not be made singular. */
export const SPELLINGS: ReadonlyMap<string, string> = new Map(
  [
    ...wordSet(`armor=armour mithril=mithral adamant=adamantine adamantium=adamantine adamantite=adamantine
      jewelry=jewellery jeweller=jeweler traveller=traveler travelling=traveling grey=gray colour=color
      defence=defense marvellous=marvelous philtre=philter sceptre=scepter sabre=saber draught=draft
      ax=axe battleax=battleaxe greatax=greataxe handax=handaxe pickax=pickaxe maille=mail platemaille=platemail
      chainmaille=chainmail dwarvish=dwarven elvish=elven elfin=elven hemp=hempen silken=silk wood=wooden
      girdle=belt heal=healing xbow=crossbow lg=large lrg=large sm=small lt=light hvy=heavy stave=staff whisky=whiskey feet=foot teeth=tooth
      focuses=focus foci=focus cookies=cookie potatoes=potato glasses=glasses clothes=clothes clothing=clothes
      plates=plates scales=scales hides=hides irons=irons pipes=pipes needles=needles`),
  ].map((pair) => pair.split('=') as [string, string]),
);

/** These match the end of a word, so `staves` also covers `quarterstaves`. */
export const IRREGULAR_PLURALS: ReadonlyArray<readonly [string, string]> = [
  ['axes', 'axe'],
  ['bardiches', 'bardiche'],
  ['staves', 'staff'],
  ['knives', 'knife'],
  ['thieves', 'thief'],
  ['leaves', 'leaf'],
  ['loaves', 'loaf'],
  ['scarves', 'scarf'],
  ['sheaves', 'sheaf'],
];

export const materials = ['mithral', 'silkweave', 'elderwood', 'adamantine', 'dragonhide', 'giantsbone'] as const;
export type Material = (typeof materials)[number];
