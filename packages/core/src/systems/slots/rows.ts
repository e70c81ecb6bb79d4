import type { Entry } from '../../inventory/entry.js';
import { counted, formatNumber, sum } from '../../numbers.js';
import { groupBy } from '../../text.js';
import { piecesIn } from '../counting.js';
import type { Context, RowInput, Share } from '../system.js';
import { type SetAside, setAside } from './places.js';
import { slotsRules as RULES } from './rules.js';
import { Stacks, stackingOf } from './stacks.js';

type Portions = SetAside['rest'];

export function slotsRows(context: Context): RowInput[] {
  const { worn, free, coins, rest } = setAside(context);
  const { easy, stored } = fillEasyAccess(rest, context);
  const isTiny = ({ entry }: Portions[number]): boolean => stackingOf(entry).size === 'tiny';
  return [
    {
      id: 'worn',
      label: 'Worn',
      shares: worn,
      named: true,
      detail: 'armour by its category; clothing and jewellery free',
    },
    {
      id: 'easy-access',
      label: 'Easy access',
      shares: easy,
      named: true,
      detail: `up to ${RULES.easyAccess} slots at hand`,
    },
    ...storedRows(
      stored.filter((portion) => !isTiny(portion)),
      context,
    ),
    tinyRow(stored.filter(isTiny)),
    coinRow(coins),
    { label: 'Free', free: true, shares: free },
  ];
}

/** What the author put in easy access goes first. Then what belongs there fills it, in list order. */
function fillEasyAccess(portions: Portions, { rules, warn }: Context): { easy: Share[]; stored: Portions } {
  const stacks = new Stacks(rules.has('mixed-stacks'));
  const easy: Share[] = [];
  const stored: Portions = [];
  const isPut = ({ place, item }: Entry): boolean =>
    place === 'easy-access' || (place === 'worn' && item.kind !== 'armour');
  const add = (entry: Entry, quantity: number): void => {
    const stacking = stackingOf(entry);
    easy.push({ entry, quantity, amount: stacks.add(stacking, quantity), why: stacking.why });
  };

  let overflow: Entry | undefined;
  for (const { entry, quantity } of portions.filter((portion) => isPut(portion.entry))) {
    add(entry, quantity);
    if (stacks.slots > RULES.easyAccess) overflow ??= entry;
  }
  if (overflow) {
    warn(
      overflow,
      'easy-access-full',
      `Easy access has ${formatNumber(stacks.slots)} slots in it, and holds ${RULES.easyAccess}. Store something.`,
    );
  }
  for (const { entry, quantity } of portions.filter((portion) => !isPut(portion.entry))) {
    const belongs = !entry.place && /weapon|shield|ammunition|potion|focus/.test(entry.item.kind);
    const fitting = belongs ? Math.min(quantity, stacks.room(stackingOf(entry), RULES.easyAccess)) : 0;
    if (fitting > 0) add(entry, fitting);
    if (fitting < quantity) stored.push({ entry, quantity: quantity - fitting });
  }
  return { easy, stored };
}

/** A row for each depth in the pack. A stack lies where its first item is listed, and is reached at its deepest slot. */
function storedRows(portions: Portions, { rules }: Context): RowInput[] {
  const stacks = new Stacks(rules.has('mixed-stacks'));
  const stacked = portions.map((portion) => ({ ...portion, stacking: stackingOf(portion.entry) }));
  const placed = [...groupBy(stacked, ({ stacking }) => stacks.keyOf(stacking)).values()].flatMap((stack) => {
    const shares = stack.map(({ entry, quantity, stacking }) => ({
      entry,
      quantity,
      amount: stacks.add(stacking, quantity),
      why: stacking.why,
    }));
    const actions = Math.max(1, Math.ceil(stacks.slots / RULES.slotsPerAction));
    return shares.map((share) => ({ share, actions }));
  });
  return [...groupBy(placed, ({ actions }) => actions)].map(([actions, group]) => ({
    id: `stored-${actions}`,
    label: `Stored, ${counted(actions, 'action')} to reach`,
    named: true,
    detail: `stored no deeper than slot ${formatNumber(actions * RULES.slotsPerAction)}`,
    shares: group.map(({ share }) => ({ ...share, why: `${share.why}; ${counted(actions, 'action')} to reach` })),
  }));
}

function tinyRow(portions: Portions): RowInput {
  const stacks = new Stacks(false);
  const lines = sum(portions, ({ entry, quantity }) => stacks.add(stackingOf(entry), quantity));
  return {
    id: 'tiny',
    label: 'Tiny, 1d4+1 actions to reach',
    named: true,
    amount: Math.max(0, Math.ceil((lines - RULES.freeTinyLines) / RULES.tinyLinesPerSlot)),
    detail: `${counted(lines, 'line')} of ${RULES.tinyStack}; ${RULES.freeTinyLines} lines are free, then a slot for each started ${RULES.tinyLinesPerSlot}`,
    shares: portions.map((portion) => ({ ...portion, why: 'tiny' })),
  };
}

function coinRow(entries: readonly Entry[]): RowInput {
  const count = piecesIn(entries);
  const label = entries.some(({ item }) => item.kind === 'gem')
    ? counted(count, 'gem', 'coins and gems')
    : counted(count, 'coin');
  return {
    id: 'coin',
    label: entries.every(({ item }) => item.kind === 'gem') ? counted(count, 'gem') : label,
    amount: Math.max(0, Math.ceil(count / RULES.coinsPerSlot) - 1),
    detail: `the first ${RULES.coinsPerSlot} are free, then a slot for each started ${RULES.coinsPerSlot}`,
    shares: entries.map((entry) => ({
      entry,
      why: entry.item.kind === 'gem' ? 'each gem counts as a coin' : 'coins, by count',
    })),
  };
}
