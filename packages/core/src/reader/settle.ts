import { holdsThings, type Item, isTransport } from '../catalogue/item.js';
import { formatNumber } from '../numbers.js';
import { quote } from '../text.js';
import type { Doubt, Lexicon, Reading, ReadPart } from './reading.js';
import { MAYBE_ELSEWHERE } from './vocabulary.js';

export function maybeElsewhere(text: string): string {
  return `${quote(text)} is counted as carried. If it is not, write “dropped” or “not carried”.`;
}

/** Whether the reading of a name changes with how many there are. */
export function dependsOnCount({ bundle, vague, name }: Item): boolean {
  return bundle !== undefined || vague !== undefined || name === 'Needle';
}

/** Settles what a phrase's details mean, now that its item is known. */
export function settle(reading: Reading, lexicon: Lexicon, read: ReadPart): Reading {
  const { tags, name } = reading;
  if (!reading.item) {
    if (tags.properties && reading.hints) tags.properties = [...tags.properties, ...reading.hints];
    return reading;
  }
  const doubt = (ruleId: Doubt['ruleId'], reason: string): void => {
    reading.doubts.push({ ruleId, reason });
  };

  if (
    reading.item.name === 'Chain' &&
    !tags.feet &&
    (tags.magic || tags.place === 'worn' || /mithr|adamant/i.test(name))
  ) {
    reading.item = lexicon.catalogue.get('chainmail') ?? reading.item;
    doubt(
      'guessed-item',
      `${quote(name)} is taken as chain mail. Write “chain mail” or “chain shirt”, or give a length.`,
    );
    if (/mithr|adamant/i.test(name)) tags.material = /mithr/i.test(name) ? 'mithral' : 'adamantine';
  }
  // Nobody counts sewing needles by the dozen.
  if (/^needle$/i.test(name) && reading.item.kind === 'gear' && (tags.counts?.[0]?.value ?? 0) >= 10)
    doubt('guessed-item', `${quote(name)} is taken as a sewing needle. Write “blowgun needle” or “sewing needle”.`);
  const { item } = reading;
  if (item.kind === 'pack' && / (?:without|minus) /i.test(name))
    doubt('unread-detail', `${quote(name)} is counted whole. List only what is left.`);
  if (!reading.plain && MAYBE_ELSEWHERE.test(name)) doubt('guessed-place', maybeElsewhere(name));
  const usual = item.base.toLowerCase();
  if (item.vague === 'note') doubt(undefined, `${quote(name)} counts as ${usual}`);
  else if (item.vague === 'warn' && !tags.weight) {
    doubt(
      'guessed-item',
      `${quote(name)} could be several things, and is taken as ${usual}. Say which, as in “${name} (${usual})”.`,
    );
  }

  if (tags.money) {
    const coins = tags.money.map(read);
    if (item.kind === 'coin' && !tags.counts) {
      // `Money (20 gp, 5 sp)`.
      const [first, ...others] = coins;
      Object.assign(reading, { item: first?.item, name: first?.name });
      tags.counts = first?.tags.counts;
      reading.extras.push(...others);
    } else if (item.base === 'Pouch' || (item.kind === 'container' && tags.money.length > 1))
      reading.extras.push(...coins);
    else if (/^(?:Sack|Large sack|Bag|Chest|Coffer|Box)$/.test(item.name) && (coins[0]?.quantity ?? 0) > 5) {
      doubt(
        'unread-detail',
        `${quote(tags.money[0] ?? '')} is taken as the price of ${quote(name)}. If the coins are in it, write “with ${tags.money[0]}”.`,
      );
    }
  }

  // The weight of a sack of apples is that of the whole.
  if (tags.weight) reading.extras = reading.extras.filter(({ inEach, counted }) => !inEach || counted);

  const [count] = tags.counts ?? [];
  if (item.kind === 'quiver' && tags.counts?.length === 1 && count?.bare && count.value >= 5) {
    const ammunition = `${count.value} ${item.base === 'Quiver' ? 'arrows' : 'bolts'}`;
    reading.extras.push(read(ammunition));
    tags.counts = undefined;
    doubt(undefined, `${quote(name)} holds ${ammunition}`);
  }

  if (item.holds && tags.weight && tags.weight.value > item.pounds && tags.weight.value >= Math.min(item.holds, 100)) {
    doubt(
      'unread-detail',
      `${quote(name)} weighs ${item.pounds} lb whatever it holds, so ${formatNumber(tags.weight.value)} lb is not counted. Remove the weight.`,
    );
    tags.weight = undefined;
  }

  const isFilled =
    holdsThings(item) && !isTransport(item) && !item.magic && !tags.magic && / of /i.test(name) && !reading.plain;
  if (isFilled && !tags.weight && item.base !== 'Pouch' && item.kind === 'container') {
    const reason = `${quote(name)} is counted as an empty ${usual}. Give its weight with what it holds, as in “(10 lb)”.`;
    reading.doubts.push({ ruleId: 'guessed-item', ofWeight: true, reason });
  }
  return reading;
}
