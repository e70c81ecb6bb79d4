// Finds costs that are valid, but probably do not mean what their author intended.
import { type ItemKind, quote, type System } from '../../systems/kit/index.js';
import type { Fault } from '../fault.js';
import type { CostLine } from './cost.js';
import { poundsPerUnit } from './fields.js';
import type { Name } from './match.js';
import { changed, shouldRead, split, wrongLine } from './outline.js';
import { shareInWords } from './shares.js';

const LIGHT: readonly ItemKind[] = ['coin', 'gem', 'ammunition', 'potion', 'scroll', 'jewellery'];

function isLight({ kinds, item, weights }: Name): boolean {
  return item
    ? item.pounds <= 2
    : weights.some(({ side }) => side === 'to') || (kinds?.every((kind) => LIGHT.includes(kind)) ?? false);
}

export function doubtAbout(
  { line, label, names, cost }: CostLine,
  unit: System['unit'],
  base: System | undefined,
): Fault | undefined {
  const typed = split(line)[1];
  const text = typed.toLowerCase();
  const instead = (better: string): string => changed(line, typed, better);
  const amount = cost.amount.term;
  if (typeof amount !== 'number') return undefined;
  if (/^[\d.]+ per 1$/.test(text) && amount > 1)
    return shouldRead(
      line,
      `makes each one cost ${amount}.`,
      [instead(`1 per ${amount}`), `for ${amount} to a ${unit.one}`],
      [instead(`${amount}`), 'if that is meant'],
    );
  if (poundsPerUnit(unit.many) && /^[\d./¼-⅔]+$/.test(text) && amount >= 0.2 && amount < 1 && !names.every(isLight)) {
    const share = `${shareInWords(amount).replace(/^a /, '')} weight`;
    return shouldRead(
      line,
      `makes each one weigh ${typed} ${unit.one}.`,
      [instead(share), 'for that share of its weight'],
      [instead(`${typed} ${unit.one}`), 'if that is meant'],
    );
  }
  if (cost.isShare && !/[/*]/.test(text.replace(/^\d\/\d/, '')) && base && !poundsPerUnit(unit.many))
    return wrongLine(
      line,
      `counts each pound as a ${unit.one}, rather than a share of what ${quote(base.id)} charges. Give the cost in ${unit.many}, as in “${label}: 1 per 10 lb” or “${label}: -1”.`,
    );
  if (unit.one === 'coin' && text === 'weight')
    return shouldRead(line, 'counts each pound as one coin.', [instead('1 per 0.1 lb'), 'for ten coins to the pound']);
  if (cost.mayBeTurned) {
    const each = cost.measure === 'pounds' ? `${amount} per 1 ${unit.one}` : `${amount} each`;
    return shouldRead(
      line,
      `is taken as a cost of ${amount} for each ${unit.one}.`,
      [instead(each), 'if that is meant'],
      [instead(`1 per ${amount}`), `for ${amount} pieces to the ${unit.one}`],
    );
  }
  return line.isNumber && amount > 0 && /^attunement$/i.test(label)
    ? wrongLine(line, `is read as the whole cost, not as a surcharge. ${LOST_SIGN}`)
    : undefined;
}

export const LOST_SIGN = 'YAML may drop a plus sign, so put the cost in quotes: "+1" for a surcharge.';
