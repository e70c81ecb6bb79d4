// Adjusts weight estimates for size words in a name, such as `small` or `huge`.
import { wordSet } from '../basics/text.js';
import type { Item } from './item.js';
import { wordsOf } from './words.js';

/** How much each size word multiplies an estimate by. */
const FACTORS: ReadonlyMap<string, number> = new Map([
  ['tiny', 0.02],
  ['pocket', 0.02],
  ['small', 0.2],
  ['little', 0.2],
  ['large', 3],
  ['big', 3],
]);
/** Below this weight, a small or a large one differs too little to matter. */
const LEAST_SCALED = 5;

/** Words for sizes so large that an estimate would be meaningless. */
const HUGE = wordSet(`giant huge enormous massive gigantic colossal oversized gargantuan immense towering monumental
  lifesize lifesized mansized fullsize fullsized`);
const LARGE = wordSet('large big');
const SMALL = wordSet('tiny small little miniature mini toy model pocket');

/** Nouns that are nearly always big, but have too many senses or sizes for the catalogue. */
const BIG_NOUNS = wordSet(`table bed wardrobe furniture door gate pillar column fountain safe cage boat raft organ
  body head skeleton mummy hide log slab tombstone gravestone figurehead`);

/** Scales an item's estimated weight if its name has a size word. */
export function sized(item: Item, words: readonly string[]): Item {
  if (!item.estimated || item.kind !== 'gear' || item.pounds < LEAST_SCALED) return item;
  const factor = words.map((word) => FACTORS.get(word)).find(Boolean);
  return factor ? { ...item, pounds: Math.ceil(item.pounds * factor * 2) / 2 } : item;
}

/** Whether a size word makes the catalogue weight unreliable. It does for a large egg, but not for a large tent. */
export function outgrows(item: Item, word: string, before = ''): boolean {
  return HUGE.has(word) || HUGE.has(before + word) || (LARGE.has(word) && item.kind === 'gear' && item.pounds <= 1);
}

/** Whether an unknown name suggests something big. Only the words before “of”, “with” and the like are checked. */
export function soundsBig(name: string): boolean {
  // Drop possessives, because a “giant's tooth” is not a giant tooth.
  const [head = ''] = name.replace(/\w+['’]s\b/g, '').split(/ (?:of|with|from|for|in|on) /i);
  const words = wordsOf(head.replace(/[- ](?=sized?\b)/gi, ''));
  if (words.some((word) => SMALL.has(word))) return false;
  return BIG_NOUNS.has(words.at(-1) ?? '') || words.some((word) => HUGE.has(word) || LARGE.has(word));
}
