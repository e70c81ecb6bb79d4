// Judges plans without the planner: it reads lines of text, and asks the scorer.

import { Directory } from '../../src/blocks/directory.js';
import { measure } from '../../src/score/measure.js';
import { resultsOf, sourcesOf } from './hoards.js';

const rankOf = ({ statuses, status }) => statuses.findIndex(({ id }) => id === status.id);

/** `fits(member, counts, riders)` says whether a member can take so many of each lot, and `load` what that adds. */
export function refereeOf({ system, members, things, coins = [], isHaul = true }) {
  const lots = [...things, ...coins];
  const texts = [...members, ...lots.map(({ line }) => line(1))].map((text) => `${system}\n${text}`);
  const document = Directory.alone({ file: '', blocks: sourcesOf(texts) }, {}).home.document;
  const sheets = texts.map((_, index) => document.read(index + 1));
  const pieces = sheets.slice(members.length).map(({ inventory }) => inventory.entries[0]);
  const [rules] = sheets[0].settings.systems;
  const figures = (member, counts, riders = 0) => {
    const { inventory, settings } = sheets[member];
    const entries = [...inventory.entries];
    const overfills = (...more) =>
      measure({ inventory: { entries: [...entries, ...more] }, settings }, rules).overfills.length > 0;
    for (const [lot, count] of counts.entries()) {
      const some = (quantity, place) =>
        quantity > 0 ? [{ ...pieces[lot], quantity, pounds: pieces[lot].pounds * quantity, place }] : [];
      // What a pack has no room for is carried in hand.
      const mayOverfill = isHaul && rules.id === 'adnd' && count > 0 && overfills(...some(count));
      const inside = mayOverfill ? most(count, (quantity) => !overfills(...some(quantity))) : count;
      entries.push(...some(inside), ...some(count - inside, 'easy-access'));
    }
    return measure({ inventory: { entries }, settings }, rules, riders);
  };
  return {
    lots,
    figures,
    pounds: pieces.map((entry) => rules.weigh?.(entry) ?? entry.pounds),
    isNoWorse: (after, before) =>
      rankOf(before) === before.statuses.length - 1 ? after.total <= before.total : rankOf(after) <= rankOf(before),
  };
}

export function most(limit, fits) {
  let [good, bad] = [0, limit + 1];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** Each member's own block with their share typed into it. */
export function retyped({ system, members, things, coins = [] }, plan) {
  const lineOf = ({ name, quantity, into, label }) => {
    const lot = [...things, ...coins].find(({ tag }) => name.match(/T\d+|^.p$/)?.[0] === tag);
    return `${into ? '  ' : ''}${lot.line(quantity)}${label.endsWith('(in hand)') ? ' (in hand)' : ''}`;
  };
  return resultsOf(
    members.map((text, index) => {
      const { takes } = plan.members[index];
      // A member's bag is the last thing listed.
      const lines = [...takes.filter(({ into }) => into), ...takes.filter(({ into }) => !into)].map(lineOf);
      return [system, text, ...lines].join('\n');
    }),
  );
}
