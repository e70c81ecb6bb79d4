import { firstFew, groupBy } from '../basics/text.js';
import type { Wording } from '../model/display.js';
import type { MemberResult, PartyResult } from '../model/plan.js';
import type { ListItem } from '../model/result.js';
import { allOf } from '../words/names.js';
import { paragraph } from './cells.js';
import type { Part } from './parts.js';
import { inAll, inReadingOrder, pasteable, withArticle } from './party-words.js';

/** A long list of what is left is cut short, since it is just whatever nobody takes. */
const MOST_LEFT_NAMED = 10;

/** Who takes what, and what is left, in sentences to read out. */
export function haulParts(party: PartyResult, wording: Wording): Part[] {
  const { members, leaves, taken, left } = party;
  const takers = members.filter(({ takes }) => takes.length > 0);
  if (takers.length === 0 && leaves.length === 0) return [];
  const worth = taken > 0 ? `, worth ${wording.worth(taken)}` : '';
  const lead =
    leaves.length === 0
      ? `The party takes the whole haul${worth}.`
      : takers.length === 0
        ? 'The party can take none of the haul.'
        : `The party takes ${taken > 0 && left > 0 ? `${wording.worth(taken)} of ${wording.worth(taken + left)}` : `part of the haul${worth}`}.`;
  const shares: Part[] = [
    { type: 'list', classes: ['encumbrance-shares'], items: takers.map((taker) => shareOf(taker, wording)) },
  ];
  return [
    paragraph(['encumbrance-haul'], lead, [equalShare(party, wording), firstChoice(party)].filter(Boolean).join(' ')),
    ...(takers.length > 0 ? shares : []),
    ...(leaves.length > 0 ? [paragraph(['encumbrance-left'], 'Left behind:', `${leftBehind(party, wording)}.`)] : []),
  ];
}

/** The sentence that gives an equal share's worth. Empty for one person, since it would repeat the total. */
function equalShare({ each, taken }: PartyResult, wording: Wording): string {
  return each && each < taken ? `An equal share is ${wording.worth(each)}.` : '';
}

function shareOf({ name, takes, value }: MemberResult, wording: Wording): ListItem {
  const places = [...groupBy(takes, ({ into }) => into)].map(([into, portions], index) => {
    const things = allOf(inReadingOrder(portions).map((portion) => pasteable(portion, wording)));
    if (into === undefined) return `takes ${things}`;
    return `${index > 0 ? 'and ' : ''}puts ${things} in ${withArticle(into)}`;
  });
  return {
    spans: [{ text: name, strong: true }, { text: ` ${places.join(', ')}${inAll(takes, value, wording)}.` }],
    items: [],
  };
}

function leftBehind({ leaves, left }: PartyResult, wording: Wording): string {
  const ordered = inReadingOrder(leaves);
  const things = ordered.filter(({ isCoin }) => !isCoin).map((portion) => pasteable(portion, wording));
  const coins = ordered.filter(({ isCoin }) => isCoin).map((portion) => pasteable(portion, wording));
  const more = things.length > MOST_LEFT_NAMED + 1 ? things.splice(MOST_LEFT_NAMED).length : 0;
  return allOf([...things, ...(more > 0 ? [`${more} more things`] : []), ...coins]) + inAll(leaves, left, wording);
}

/** The sentence that says which items got room first. Empty if nothing is left behind. */
function firstChoice({ first, leaves }: PartyResult): string {
  const names = first.map(({ label }) => label);
  return names.length > 0 && leaves.length > 0
    ? `The party first finds room for items marked to keep, and for special items with no price: ${firstFew(names, 5)}.`
    : '';
}
