// The sentence for each of the reader's doubts.

import { counted } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import type { Wording } from '../model/display.js';
import type { Doubt, DoubtCode } from '../model/doubt.js';
import type { RuleId } from '../model/messages.js';

/** A doubt's data, ready for a sentence: the author's words in quotes, and ours in the block's spelling. */
interface Words {
  name: string;
  text: string;
  meant: string;
  amount: number;
  figure: string;
  raw: Doubt;
  wording: Wording;
}

/** Without a `ruleId` it is a safe guess, which is said under the table and is no message. */
type Sentence = readonly [say: (words: Words) => string, ruleId?: RuleId];

const OWN_LINE = 'Give it a line of its own.';

export const SENTENCES: Readonly<Record<Exclude<DoubtCode, 'unknown'>, Sentence>> = {
  slip: [
    ({ text, meant }) => `${text} is taken as a slip for “${meant}”. Correct it, or give its weight.`,
    'guessed-item',
  ],
  'word-slip': [({ text, meant }) => `${text} changes nothing. Did you mean “${meant}”?`, 'unread-detail'],
  vague: [
    ({ name, meant, raw }) =>
      `${name} could be several things, and is taken as ${meant}. Say which, as in “${raw.name} (${meant})”.`,
    'guessed-item',
  ],
  'other-sense': [
    ({ name, meant }) => `${name} has several senses, and is taken as ${meant}. Say which is meant.`,
    'guessed-item',
  ],
  'two-items': [
    ({ name, meant }) => `${name} is read as one ${meant}. If it is two items, put a comma between them.`,
    'guessed-item',
  ],
  outsize: [
    ({ name, meant, wording }) =>
      `${name} is read as one ${meant} of ordinary size. Give its weight, as in “(${wording.weight(20)})”.`,
    'guessed-item',
  ],
  filled: [
    ({ name, meant, wording }) =>
      `${name} is counted as an empty ${meant}. Give its weight with what it holds, as in “(${wording.weight(10)})”.`,
    'guessed-item',
  ],
  'counts-as': [({ name, meant }) => `${name} counts as ${meant.toLowerCase()}`],

  'vague-count': [
    ({ name, figure }) => `The quantity of ${name} is taken as ${figure}. Write one plain number.`,
    'guessed-quantity',
  ],
  'two-counts': [({ name, raw }) => `${name} has two quantities, taken as ${raw.text}. Write one.`, 'guessed-quantity'],
  bags: [
    ({ name, amount }) =>
      `${name} is taken as ${counted(amount, 'bag')}. Write “${counted(amount, 'bag')}” to confirm it.`,
    'guessed-quantity',
  ],
  fraction: [
    ({ name, figure }) => `${name} is taken as ${figure} of one. Write a whole number, or a weight with its unit.`,
    'guessed-quantity',
  ],
  dotted: [
    ({ figure, raw }) =>
      `The dot in the sum of ${raw.name} is taken as a decimal point, which makes it ${figure}. Write thousands with a comma.`,
    'guessed-quantity',
  ],
  'bare-length': [
    ({ name, figure }) =>
      `${figure} for ${name} is taken as its length in feet. Give it a unit, or write “x${figure}”.`,
    'guessed-quantity',
  ],
  'bare-count': [
    ({ name, figure }) =>
      `${figure} on ${name} is taken as a quantity. Write “x${figure}” if it is one, or give it a unit.`,
    'guessed-quantity',
  ],
  'second-number': [
    ({ name, figure }) => `${name} has a second number, ${figure}, which is not read. Give it a unit.`,
    'guessed-quantity',
  ],
  'not-a-count': [
    ({ name, figure }) =>
      `${figure} on ${name} is not taken as a quantity. Write “x${figure}” if it is one, or say what it counts.`,
    'guessed-quantity',
  ],
  'number-in-name': [
    ({ name, figure }) =>
      `${name} is taken as one, with a number in its name. Write “${figure}” if that is how many there are.`,
    'guessed-quantity',
  ],
  placeholder: [
    ({ name }) => `${name} holds a variable, whose value is not known here. Write the number.`,
    'guessed-quantity',
  ],
  'no-amount': [({ name }) => `${name} has no amount. Write one, as in “50 gp”.`, 'guessed-quantity'],
  'limit-unread': [
    ({ text }) => `${text} is not checked. Give a limit as a weight or in a system's unit, as in “(holds 2 lb)”.`,
    'unread-detail',
  ],
  'limit-or-contents': [
    ({ name }) =>
      `What ${name} “holds” is counted as being in it, beside the lines under it. Write “with” if that is meant, or give a limit such as “(holds 2 lb)”.`,
    'guessed-quantity',
  ],
  'no-worth': [
    ({ name, text }) =>
      `${text} has no worth in this document's money, so ${name} has no price. Use one of its coins, or give this one a line under “define money”.`,
    'unread-detail',
  ],
  'one-inside': [
    ({ name }) =>
      `${name} is counted with only one portion of its contents. Say how much it holds, or give its full weight.`,
    'guessed-quantity',
  ],
  'used-of-what': [
    ({ name, figure }) =>
      `${figure} of ${name} are said to be gone, which is more than is listed. Write how many are left.`,
    'guessed-quantity',
  ],
  overdrawn: [
    ({ name, figure }) => `More of ${name} is taken away than is listed: ${figure} too many. Check both numbers.`,
    'guessed-quantity',
  ],
  taken: [({ name }) => `${name} is taken from the list`],
  average: [({ text, figure }) => `${text} counts as its average, ${figure}`],
  'wide-choice': [
    ({ text }) => `Everything under ${text} is counted. Start the lines that are not chosen with “//”.`,
    'guessed-quantity',
  ],
  choice: [() => 'of a choice, only the first option is carried'],
  minus: [
    ({ name, raw }) =>
      `The dash before ${name} is taken as ${raw.meant}. Write “Used:” to take things away, or a space after a bullet.`,
    'guessed-quantity',
  ],
  twice: [
    ({ name }) =>
      `${name} is in two lists, and is counted twice. If there is one, list it once; if there are two, write “spare”.`,
    'guessed-quantity',
  ],
  critical: [
    ({ name, figure }) =>
      `“x${figure}” on ${name} is taken as its critical multiplier. Write “${figure} pcs” if it is a quantity, or “crit x${figure}”.`,
    'guessed-quantity',
  ],
  'own-weight': [({ name, figure }) => `${figure} on ${name} is its weight`],
  'armour-class': [({ name, figure, wording }) => `${figure} on ${name} is its ${wording.spell('Armour Class')}`],
  bundle: [({ name, figure }) => `${name} is a bundle of ${figure}`],
  plural: [({ name }) => `${name} counts as one`],
  'count-inside': [({ name, figure, meant }) => `${name} holds ${figure} ${meant}`],
  numbered: [({ name }) => `the numbers on ${name} only tell them apart`],
  once: [({ name }) => `${name} is listed twice, and counts once`],

  'large-estimate': [
    ({ name, amount, wording }) =>
      `The rules give no weight for ${name}, so ${wording.weight(amount)} is only an estimate. List it with its weight in brackets.`,
    'guessed-weight',
  ],
  'each-or-total': [
    ({ name }) =>
      `The weight of ${name} is taken as the total, but may be for one. Say which, or head the column “Weight each” or “Total weight”.`,
    'guessed-quantity',
  ],
  thousands: [
    ({ name, text, amount, wording }) =>
      `${text} for ${name} is taken as ${wording.weight(amount)}, but its mark may be for thousands or for decimals. Write it so that it can only be one.`,
    'guessed-quantity',
  ],
  'list-total': [({ name, amount, wording }) => `${wording.weight(amount)} after ${name} is the total of its line`],
  'whose-total': [
    ({ name, amount, wording }) =>
      `${wording.weight(amount)} is taken as the weight of ${name} alone. If it is the list's total, give it a line of its own.`,
    'unread-detail',
  ],
  'bag-weight': [
    ({ name, amount, wording }) =>
      `${name} weighs the same whatever it holds, so ${wording.weight(amount)} is not counted. Remove the weight.`,
    'unread-detail',
  ],
  loaded: [
    ({ name, amount, wording }) =>
      `${name} is taken to weigh ${wording.weight(amount)} without what is in it. If that is the whole, remove the weight.`,
    'unread-detail',
  ],
  'weight-includes': [({ name, amount, wording }) => `${wording.weight(amount)} for ${name} includes what is in it`],
  'price-or-coins': [
    ({ text, figure, raw }) =>
      `${text} is read as a label, and ${figure} ${raw.name} as coins. If it is an item with a price, write “worth” in place of the colon.`,
    'guessed-item',
  ],
  'sum-is-money': [({ text, figure, raw }) => `${figure} ${raw.name} after ${text} is money, and not its price`],
  'sum-is-price': [({ text, name }) => `${text} is the price of ${name}`],
  'sum-is-contents': [({ name }) => `the sum on ${name} is what it holds, and not its price`],

  'maybe-elsewhere': [
    ({ text, raw, name }) =>
      `${raw.name ? name : `What is under ${text}`} is counted as carried${raw.name && raw.name !== raw.text ? `, in spite of ${text}` : ''}. Write “carried” or “not carried”.`,
    'guessed-place',
  ],
  'nothing-carried': [
    ({ text }) =>
      `Nothing is counted, because ${text} seems to name another place or person. Write “(carried)” or “(not carried)” after it.`,
    'guessed-place',
  ],
  'shared-place': [
    ({ name, text }) =>
      `${name} is counted as carried, and not as being where ${text} is. Give each a line of its own.`,
    'guessed-place',
  ],
  'loose-tack': [
    ({ name, text }) =>
      `${name} is counted as carried, and not as being on ${text}. Indent it under that, or write “carried”.`,
    'guessed-place',
  ],
  'runs-on': [
    ({ name, text }) =>
      `${name} is taken to be with ${text}, and not counted. Give it a line of its own, or indent it under that.`,
    'guessed-place',
  ],
  'section-ended': [
    ({ name, text }) =>
      `${text} is set out unlike the lines above it, and is taken to be outside ${name}. Put a label such as “Carried:” above it, or set it out like them.`,
    'guessed-place',
  ],
  'section-goes-on': [
    ({ name, text }) =>
      `${text} is set out unlike the lines above it, and is taken to be under ${name}. Put a label such as “Carried:” above it, or set it out like them.`,
    'guessed-place',
  ],
  'pack-listed': [
    ({ name }) =>
      `The items under ${name} are taken to be all that is in it. If they are in addition to its usual contents, list them beside it.`,
    'guessed-item',
  ],
  'pack-spelt-out': [({ name }) => `what is listed with ${name} is its contents`],

  'number-unread': [
    ({ name, meant }) =>
      `${name} is read as one ${meant}, and the number in it is not read. Put commas between items, and quantities first.`,
    'unread-detail',
  ],
  'count-unread': [
    ({ name, text, figure }) =>
      `The quantity of ${name} is ${figure}, and the number in ${text} does not change it. Write the whole quantity, as in “x3”.`,
    'guessed-quantity',
  ],
  unusable: [
    ({ name, text, wording }) =>
      `On ${name}, ${text} cannot be used, so it changes nothing. Give a weight, as in “(${wording.weight(4)})”, or a known item that it counts as.`,
    'unread-detail',
  ],
  'figure-unread': [
    ({ name, text, wording }) =>
      `On ${name}, ${text} is taken as a note. Write a quantity as “x3” and a weight as “(${wording.weight(4)})”.`,
    'unread-detail',
  ],
  'item-unread': [
    ({ name, text }) => `On ${name}, ${text} is taken as a note, and not counted. ${OWN_LINE}`,
    'unread-detail',
  ],
  'lack-unread': [
    ({ name, text }) => `On ${name}, ${text} takes nothing away. List only what is left.`,
    'unread-detail',
  ],
  'unread-cell': [
    ({ name, text, raw }) =>
      `${text} under ${quote(raw.meant ?? '')} is not read for ${name}. Write a plain number, under a heading such as “Qty” or “Weight”.`,
    'unread-detail',
  ],
  'too-long': [({ name }) => `${name} runs on for too long to be read. Break it up.`, 'unread-detail'],
  'label-item': [
    ({ text }) => `${text} is read as a label, which adds no item. If it is carried, list it without the colon or “#”.`,
    'uncounted-line',
  ],
  'remark-item': [
    ({ text }) =>
      `${text} is taken as a remark, and not counted. List what is carried by itself, or start the line with “//”.`,
    'uncounted-line',
  ],
  joined: [({ text }) => `${text} runs on from one line to the next`],
  mention: [({ raw, amount }) => `${raw.text} ${amount > 1 ? 'are' : 'is'} only mentioned`],
  'large-mention': [
    ({ text }) => `${text} is only mentioned, so it is not counted. If it is carried, give it a line of its own.`,
    'unread-detail',
  ],

  remark: [({ text }) => `${text} is taken as a remark, and weighs nothing.`, 'uncounted-line'],

  'set-twice': [
    ({ name, text, raw }) =>
      `${name} is set twice, and ${text} replaces ${quote(raw.meant ?? '')}. Remove one, or give each character a block.`,
    'duplicate-setting',
  ],
  modifier: [({ text }) => `${text} is a modifier, and sets no Strength. Write the score.`, 'unknown-setting'],
  'indented-setting': [
    ({ text }) => `${text} is indented, so it sets nothing. Move it to the start of its line.`,
    'unknown-setting',
  ],
  'misspelt-setting': [
    ({ text, meant }) => `${text} is not a setting, so its line is ignored. Did you mean “${meant}”?`,
    'unknown-setting',
  ],
};
