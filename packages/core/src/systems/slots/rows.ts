import {
  byPlace,
  type Context,
  counted,
  type Entry,
  exact,
  formatNumber,
  groupBy,
  type ItemKind,
  isPulled,
  isWearable,
  piecesIn,
  type RowInput,
  type Share,
  type SheetPlace,
  sum,
  wordingIn,
  wornArmour,
} from '../kit/index.js';
import { isCoinLike, setAside } from './places.js';
import { slotsRules as RULES } from './rules.js';
import { type Stacking, Stacks, stackingIn } from './stacks.js';

/** Some or all of an entry, with how it packs. */
interface Portion {
  entry: Entry;
  quantity: number;
  stacking: Stacking;
}
type Portions = Portion[];
type Counted = NonNullable<Context['countedElsewhere']>[number];

const AT_HAND: ReadonlySet<ItemKind> = new Set(['weapon', 'shield', 'ammunition', 'potion', 'focus']);
const WORN: ReadonlySet<ItemKind> = new Set(['clothing', 'jewellery']);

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
  const alsoStored = storedElsewhere(context, RULES.easyAccess - sum(easy, ({ amount = 0 }) => amount));
  return [
    pulledRow(pulled, context),
    {
      id: 'worn',
      label: 'Worn',
      place: PLACES.worn,
      shares: worn,
      named: true,
      detail: wording.spell('armour by its category; clothing and jewellery free'),
    },
    {
      id: 'easy-access',
      label: 'Easy access',
      place: PLACES.easy,
      shares: easy,
      named: true,
      detail: `up to ${RULES.easyAccess} slots at hand`,
    },
    ...storedRows(
      stored.filter((portion) => !isTiny(portion)),
      alsoStored,
      context,
    ),
    tinyRow(stored.filter(isTiny)),
    coinRow(coins),
    { label: 'Free', free: true, shares: free },
  ];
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

/** The items that a house rule has counted and that lie in the pack, given the `room` that is left in easy access. */
function storedElsewhere({ countedElsewhere = [], entries }: Context, room: number): Counted[] {
  if (countedElsewhere.length === 0) return [];
  const armour = wornArmour([...entries, ...countedElsewhere.map(({ entry }) => entry)].sort(byPlace));
  let left = room - sum(countedElsewhere, ({ entry, amount }) => (entry.place === 'easy-access' ? amount : 0));
  return countedElsewhere.flatMap(({ entry, amount }) => {
    const { item, place } = entry;
    const isWorn =
      place === 'worn' || (item.kind === 'armour' ? entry === armour : WORN.has(item.kind) && isWearable(entry));
    if (isWorn || place === 'easy-access' || isCoinLike(entry) || isPulled(entry)) return [];
    const atHand = !place && AT_HAND.has(item.kind) ? Math.max(0, Math.min(amount, left)) : 0;
    left -= atHand;
    return { entry, amount: amount - atHand };
  });
}

/**
 * Returns a row for each depth in the pack. A stack is placed where its first item is listed, and takes as long to
 * reach as its deepest slot.
 */
function storedRows(portions: Portions, alsoStored: readonly Counted[], { rules, quiet }: Context): RowInput[] {
  const stacks = new Stacks(rules.has('mixed-stacks'));
  const byDepth = new Map<number, Share[]>();
  for (const stack of groupBy(portions, ({ stacking }) => stacks.keyOf(stacking)).values()) {
    const amounts = stack.map(({ quantity, stacking }) => stacks.add(stacking, quantity));
    const above = sum(alsoStored, ({ entry, amount }) => (stack[0] && byPlace(entry, stack[0].entry) < 0 ? amount : 0));
    const depth = Math.max(1, Math.ceil(exact(stacks.slots + above) / RULES.slotsPerAction));
    const shares = byDepth.get(depth) ?? [];
    byDepth.set(depth, shares);
    stack.forEach(({ entry, quantity, stacking }, index) => {
      const why = quiet ? '' : at(`${counted(depth, 'action')} away`, stacking);
      shares.push({ entry, quantity, amount: amounts[index], why });
    });
  }
  // Return an empty row, which other layouts skip, so that a blank equipment sheet still shows the pack.
  if (byDepth.size === 0) return [{ label: PLACES.pack.label, place: PLACES.pack, shares: [] }];
  return [...byDepth].map(([depth, shares]) => ({
    id: `stored-${depth}`,
    label: quiet ? '' : `Stored, ${counted(depth, 'action')} to reach`,
    place: { ...PLACES.pack, depth },
    shares,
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
    detail: `${counted(lines, 'line')} of ${RULES.tinyStack}; ${RULES.freeTinyLines} lines are free, then a slot for each started ${RULES.tinyLinesPerSlot}`,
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
