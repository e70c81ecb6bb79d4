import { wordSet } from '../../text.js';

/** `variant=usual`. A word that maps to itself is a plural with a meaning of its own. */
export const SPELLINGS: ReadonlyMap<string, string> = new Map(
  [
    ...wordSet(`armor=armour mithril=mithral adamant=adamantine adamantium=adamantine adamantite=adamantine
      jewelry=jewellery jeweller=jeweler traveller=traveler travelling=traveling grey=gray colour=color
      defence=defense marvellous=marvelous philtre=philter sceptre=scepter sabre=saber draught=draft
      ax=axe battleax=battleaxe greatax=greataxe handax=handaxe pickax=pickaxe maille=mail platemaille=platemail
      chainmaille=chainmail dwarvish=dwarven elvish=elven elfin=elven hemp=hempen silken=silk wood=wooden
      heal=healing xbow=crossbow stave=staff whisky=whiskey feet=foot teeth=tooth
      focuses=focus foci=focus cookies=cookie potatoes=potato glasses=glasses clothes=clothes clothing=clothes
      plates=plates scales=scales hides=hides irons=irons pipes=pipes needles=needles`),
  ].map((pair) => pair.split('=') as [string, string]),
);

/** Matched at the end of a word, so that `quarterstaves` needs no line. */
export const IRREGULAR_PLURALS: ReadonlyArray<readonly [string, string]> = [
  ['axes', 'axe'],
  ['staves', 'staff'],
  ['knives', 'knife'],
  ['thieves', 'thief'],
  ['loaves', 'loaf'],
  ['scarves', 'scarf'],
  ['sheaves', 'sheaf'],
];

export const materials = ['mithral', 'silkweave', 'elderwood', 'adamantine', 'dragonhide', 'giantsbone'] as const;
export type Material = (typeof materials)[number];

/** Nouns with an everyday sense. Each names its item only beside the words of `ARMS_MODIFIERS`. */
export const EVERYDAY_NOUNS = wordSet(`plate chain scale scales hide leather splint mail padded studded banded bolt
  bullet needle needles pick ram case pack gold silver copper electrum platinum plat g s c p gp sp cp ep pp horn net pole
  trap focus ammo bar pot rock stick`);

export const ARMS_MODIFIERS = wordSet(`${materials.join(' ')} sturdy rusty rusted old new worn battered dented
  scuffed tattered fine masterwork full heavy light dwarven elven orcish gnomish drow magic magical enchanted cursed
  steel iron blackened black dark polished shining gleaming silvered spiked reinforced hardened boiled ancient spare
  extra plain simple standard basic regular normal mundane trusty broken damaged poisoned barbed flaming weighted`);

/** Words that describe a thing and are never one. */
export const ADJECTIVES = wordSet(`${[...ARMS_MODIFIERS].join(' ')} small large big little long short thick thin
  sharp dull warm red blue green white brown gray yellow purple crimson golden brass bronze wooden ornate ornamental
  engraved carved embroidered jeweled hooded lit unlit used unused common uncommon rare very legendary strange
  mysterious dirty clean stained faded sealed folded finesse versatile martial melee ranged reach loading
  thrown slashing piercing bludgeoning sheathed hidden concealed stolen borrowed unidentified loaded`);

/** A likeness of a thing is not the thing. */
export const LIKENESSES = wordSet('toy model miniature mini replica stuffed origami');
export const CARVED_FROM = wordSet('wooden carved clay stone jade ivory glass bronze brass golden gold silver tiny');
export const OUTSIZE = wordSet('giant huge enormous massive gigantic colossal oversized gargantuan');

/** What follows one of these describes the head noun before it. */
export const PREPOSITIONS =
  wordSet(`of with from for in on to at by about regarding concerning describing topped tipped named called titled entitled made that which who
  containing including incl without minus holding bearing depicting showing shaped set inscribed engraved embroidered decorated covered wrapped
  given taken stolen found looted inherited belonging filled full worth`);
