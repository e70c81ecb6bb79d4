import {
  byPlace,
  type Context,
  counted,
  type Entry,
  exact,
  formatNumber,
  groupBy,
  isPulled,
  piecesIn,
  type RowInput,
  type Share,
  type SheetPlace,
  sum,
  wordingIn,
} from '../kit/index.js';
import { placeHouseRuled } from './house-ruled.js';
import { AT_HAND, setAside } from './places.js';
import { slotsRules as RULES } from './rules.js';
import { type Stacking, Stacks, stackingIn } from './stacks.js';

/** Some or all of an entry, with how it packs. */
interface Portion {
  entry: Entry;
  quantity: number;
  stacking: Stacking;
}
type Portions = Portion[];

const PLACES = {
  worn: { id: 'worn', label: 'Worn', slots: RULES.wornArmour.heavy + RULES.notProficient },
  easy: { id: 'easy-access', label: 'Easy access', slots: RULES.easyAccess },
  pack: { id: 'pack', label: 'Pack', slots: RULES.slotsPerAction, depth: 1 },
  tiny: { id: 'tiny', label: 'Tiny, 1d4+1 actions to reach' },
  coin: { id: 'coin', label: 'Coin pouch' },
} satisfies Record<string, SheetPlace>;

const isTiny = ({ stacking }: Portion): boolean => stacking.size === 'tiny';
const at = (place: string, { why }: Stacking): string => (why ? `${place}, ${why}` : place);

export function slotsRows(context: Context): RowInput[] {
  const { worn, free, coins, rest } = setAside(context);
  const wording = wordingIn(context);
  const pulled: Portions = [];
  const carried: Portions = [];
  for (const { entry, quantity } of rest) {
    const portion = { entry, quantity, stacking: stackingIn(context, entry) };
    (!isTiny(portion) && isPulled(entry) ? pulled : carried).push(portion);
  }
  const { easy, stored } = fillEasyAccess(carried, context);
  const also = placeHouseRuled(context, RULES.easyAccess - sum(easy, ({ amount = 0 }) => amount));
  return [
    pulledRow(pulled, context),
    {
      id: 'worn',
      label: 'Worn',
      place: PLACES.worn,
      shares: worn,
      onSheet: together(worn, also.worn),
      named: true,
      detail: wording.spell('armour by its category; clothing and jewellery free'),
    },
    {
      id: 'easy-access',
      label: 'Easy access',
      place: PLACES.easy,
      shares: easy,
      onSheet: together(easy, also.easy),
      named: true,
      detail: `up to ${RULES.easyAccess} slots at hand`,
    },
    ...storedRows(
      stored.filter((portion) => !isTiny(portion)),
      also.stored,
      context,
    ),
    tinyRow(stored.filter(isTiny)),
    coinRow(coins),
    { label: 'Free', free: true, shares: free },
  ];
}

/**
 * Merges a place's own items with those that a house rule counts, in list order. Returns undefined if there are none of
 * the latter.
 */
function together(own: readonly Share[], houseRuled: readonly Share[]): Share[] | undefined {
  return houseRuled.length > 0 ? [...own, ...houseRuled].sort((a, b) => byPlace(a.entry, b.entry)) : undefined;
}

/** Fills easy access: first with what the author put there, then with weapons and the like, in list order. */
function fillEasyAccess(portions: Portions, context: Context): { easy: Share[]; stored: Portions } {
  const { rules, warn, countedElsewhere = [] } = context;
  const stacks = new Stacks(rules.has('mixed-stacks'));
  const easy: Share[] = [];
  const stored: Portions = [];
  const add = (entry: Entry, quantity: number, stacking: Stacking): void => {
    easy.push({ entry, quantity, amount: stacks.add(stacking, quantity), why: at('easy access', stacking) });
  };

  const alsoPut = countedElsewhere.filter(({ entry }) => entry.place === 'easy-access');
  const taken = sum(alsoPut, ({ amount }) => amount);
  let overflow = taken > RULES.easyAccess ? alsoPut.at(-1)?.entry : undefined;
  for (const { entry, quantity, stacking } of portions.filter(isPut)) {
    add(entry, quantity, stacking);
    if (stacks.slots + taken > RULES.easyAccess) overflow ??= entry;
  }
  if (overflow) {
    warn(
      overflow,
      'easy-access-full',
      `Easy access has ${formatNumber(stacks.slots + taken)} slots in it, and holds ${RULES.easyAccess}. Store something.`,
    );
  }
  for (const portion of portions.filter((each) => !isPut(each))) {
    const { entry, quantity, stacking } = portion;
    const belongs = !entry.place && AT_HAND.has(entry.item.kind);
    const fitting = belongs ? Math.min(quantity, stacks.room(stacking, RULES.easyAccess)) : 0;
    if (fitting > 0) add(entry, fitting, stacking);
    if (fitting < quantity) stored.push(fitting > 0 ? { entry, quantity: quantity - fitting, stacking } : portion);
  }
  return { easy, stored };
}

function isPut({ entry: { place, item } }: Portion): boolean {
  return place === 'easy-access' || (place === 'worn' && item.kind !== 'armour');
}

/**
 * Returns a row for each depth in the pack. A stack is placed where its first item is listed, and takes as long to
 * reach as its deepest slot.
 */
function storedRows(portions: Portions, alsoStored: readonly Share[], { rules, quiet }: Context): RowInput[] {
  const stacks = new Stacks(rules.has('mixed-stacks'));
  const layers = new Map<number, { shares: Share[]; onSheet: Share[] }>();
  const waiting = alsoStored.toSorted((a, b) => byPlace(b.entry, a.entry));
  let elsewhere = 0;
  const depthNow = (): number => Math.max(1, Math.ceil(exact(stacks.slots + elsewhere) / RULES.slotsPerAction));
  const layerAt = (depth: number): { shares: Share[]; onSheet: Share[] } => {
    const layer = layers.get(depth) ?? { shares: [], onSheet: [] };
    layers.set(depth, layer);
    return layer;
  };
  /** Packs the items that a house rule has counted, and that are listed above an entry. */
  const packAbove = (entry?: Entry): void => {
    for (let next = waiting.at(-1); next && (!entry || byPlace(next.entry, entry) < 0); next = waiting.at(-1)) {
      elsewhere += waiting.pop()?.amount ?? 0;
      layerAt(depthNow()).onSheet.push(next);
    }
  };
  for (const stack of groupBy(portions, ({ stacking }) => stacks.keyOf(stacking)).values()) {
    packAbove(stack[0]?.entry);
    const amounts = stack.map(({ quantity, stacking }) => stacks.add(stacking, quantity));
    const depth = depthNow();
    const { shares, onSheet } = layerAt(depth);
    stack.forEach(({ entry, quantity, stacking }, index) => {
      const why = quiet ? '' : at(`${counted(depth, 'action')} away`, stacking);
      const share = { entry, quantity, amount: amounts[index], why };
      shares.push(share);
      onSheet.push(share);
    });
  }
  packAbove();
  // Return an empty row, which other layouts skip, so that a blank equipment sheet still shows the pack.
  if (layers.size === 0) return [{ label: PLACES.pack.label, place: PLACES.pack, shares: [] }];
  return [...layers].map(([depth, { shares, onSheet }]) => ({
    id: `stored-${depth}`,
    label: quiet ? '' : `Stored, ${counted(depth, 'action')} to reach`,
    place: { ...PLACES.pack, depth },
    shares,
    onSheet: alsoStored.length > 0 ? onSheet : undefined,
    named: true,
    detail: quiet ? '' : `stored no deeper than slot ${formatNumber(depth * RULES.slotsPerAction)}`,
  }));
}

/** A vehicle and its load are in no pack, so they have no depth. */
function pulledRow(portions: Portions, { rules }: Context): RowInput {
  const stacks = new Stacks(rules.has('mixed-stacks'));
  const shares = portions.map(({ entry, quantity, stacking }) => ({
    entry,
    quantity,
    amount: stacks.add(stacking, quantity),
    why: at('pulled', stacking),
  }));
  return { id: 'pulled', label: 'Pulled', shares, named: true, detail: 'the vehicle and its load' };
}

function tinyRow(portions: Portions): RowInput {
  const stacks = new Stacks(false);
  const lines = sum(portions, ({ stacking, quantity }) => stacks.add(stacking, quantity));
  return {
    id: 'tiny',
    label: PLACES.tiny.label,
    place: PLACES.tiny,
    named: true,
    amount: Math.max(0, Math.ceil((lines - RULES.freeTinyLines) / RULES.tinyLinesPerSlot)),
    detail: `${counted(lines, 'line')} of ${RULES.tinyStack}; ${RULES.freeTinyLines} lines are free, then a slot for every ${RULES.tinyLinesPerSlot}, rounded up`,
    shares: portions.map(({ entry, quantity }) => ({ entry, quantity, why: 'tiny, 1d4+1 actions' })),
  };
}

function coinRow(entries: readonly Entry[]): RowInput {
  const count = piecesIn(entries);
  const label = entries.some(({ item }) => item.kind === 'gem')
    ? counted(count, 'gem', 'coins and gems')
    : counted(count, 'coin');
  return {
    id: 'coin',
    place: PLACES.coin,
    label: entries.every(({ item }) => item.kind === 'gem') ? counted(count, 'gem') : label,
    amount: Math.max(0, Math.ceil(count / RULES.coinsPerSlot) - 1),
    detail: `${RULES.coinsPerSlot} free, then ${RULES.coinsPerSlot} a slot`,
    shares: entries.map((entry) => ({
      entry,
      why: entry.item.kind === 'gem' ? 'as a coin' : 'by count',
    })),
  };
}
