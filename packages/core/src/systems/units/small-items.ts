import {
  type Context,
  counted,
  type Entry,
  piecesIn,
  quote,
  quoteNames,
  type RowInput,
  thingsIn,
  wordingIn,
} from '../kit/index.js';
import { unitsRules as RULES } from './rules.js';

export function smallItemRow(entries: readonly Entry[], context: Context): RowInput {
  const count = thingsIn(entries);
  const amount = Math.floor(count / RULES.smallItemsPerUnit);
  const shares = entries.map((entry) => ({ entry, why: entry.item.kind === 'weapon' ? 'small (thrown)' : 'small' }));
  if (context.quiet) return { id: 'small', label: 'Small items', amount, detail: '', shares };

  const thrown = piecesIn(entries.filter(({ item }) => item.kind === 'weapon'));
  reportDoubtful(entries, context);
  return {
    id: 'small',
    label: counted(count, 'small item') + (thrown > 0 ? ` (${counted(thrown, 'thrown weapon')})` : ''),
    amount,
    ...divided(counted(count, 'small item'), RULES.smallItemsPerUnit),
    shares,
  };
}

/** The arithmetic of a row that divides and rounds down. */
export function divided(of: string, divisor: number): Pick<RowInput, 'detail' | 'division'> {
  const by = `÷ ${divisor}, rounded down`;
  return { detail: `${of} ${by}`, division: { of, by } };
}

/** The rule makes nearly everything a small item, so this reports unknown items and very heavy ones. */
function reportDoubtful(entries: readonly Entry[], context: Context): void {
  const { assume } = context;
  const unknown = entries.filter((entry) => !entry.known && entry.item.kind !== 'weapon' && !isLarge(entry));
  if (unknown.length > 0) assume(`unknown, so counted as small items: ${quoteNames(unknown, 5)}`);
  for (const entry of entries.filter(isLarge)) {
    const { name, item, quantity, poundsEach, endLine, endColumn } = entry;
    const cost = `(${counted(Math.round(poundsEach / RULES.poundsPerUnit), 'unit')}${quantity === 1 ? '' : ' each'})`;
    if (item.kind === 'vehicle') {
      assume(`${quote(name)} is one small item, unless given a cost such as “${cost}”`);
      continue;
    }
    // An item that came in a pack has no line of its own for a fix to edit.
    const canFix = endLine !== undefined && endColumn !== undefined && !entry.pack;
    context.warn(
      entry,
      'large-item',
      `${quote(name)} weighs ${wordingIn(context).weight(poundsEach)}, yet counts as one small item. Give it a cost, such as “${cost}”.`,
      canFix
        ? [{ title: `Add “${cost}”`, line: endLine, column: endColumn, endLine, endColumn, text: ` ${cost}` }]
        : [],
    );
  }
}

/**
 * Whether an item is too heavy to be a small item. “Adventuring supplies” are exempt, because they are many small
 * things.
 */
function isLarge({ item, poundsEach }: Entry): boolean {
  return poundsEach > RULES.largePounds && item.id !== 'adventuring-supplies';
}
