// The words that a haul may use for each member of its party.

import { groupBy } from '../basics/text.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { isBeast } from '../model/character.js';
import type { MemberNames } from '../read/lines/members.js';
import type { Carrier } from '../sheets/carrier.js';
import { carrierName } from './riders.js';

/** Each member's whole name. A first name, or a kind of beast such as `mule`, counts too if only one member has it. */
export function namesOfMembers(members: readonly Carrier[]): MemberNames {
  const shortNames = members.flatMap((member) => {
    const { character, name = '' } = member.settings;
    const [first = ''] = wordsOf(name).filter((word) => !/^(?:the|sir|old|lady|lord|brother|sister)$/.test(word));
    const race = isBeast(character) ? (character.race ?? '') : '';
    const keys = new Set([first, race, race.endsWith('horse') ? 'horse' : ''].map((words) => keyOf(words)));
    return [...keys].filter(Boolean).map((key) => [key, carrierName(member)] as const);
  });
  const wholeNames = members.map((member) => [keyOf(carrierName(member)), carrierName(member)] as const);
  const unique = (names: ReadonlyArray<readonly [string, string]>): Array<readonly [string, string]> =>
    [...groupBy(names, ([key]) => key).values()].filter((same) => same.length === 1).flat();
  return {
    byKey: new Map([...unique(shortNames), ...unique(wholeNames)]),
    standsAlone: (key) => !members[0]?.catalogue.get(key),
  };
}
