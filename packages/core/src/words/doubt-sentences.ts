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

/** A sentence without a `ruleId` is a safe guess, which is listed as an assumption and is not a message. */
type Sentence = readonly [say: (words: Words) => string, ruleId?: RuleId];

const OWN_LINE = 'Give it a line of its own.';

export const SENTENCES: Readonly<Record<Exclude<DoubtCode, 'unknown'>, Sentence>> = {
  slip: [
    ({ text, meant }) =>
      `${text} looks like a typo, and is read as “${meant}”. Correct the spelling, or give its weight.`,
    'guessed-item',
  ],
  'word-slip': [
    ({ text, meant }) => `${text} is not understood, so it is ignored. Did you mean “${meant}”?`,
    'unread-detail',
  ],
  vague: [
    ({ name, meant, raw }) =>
      `${name} could be several things, and is taken as ${meant}. Say which, as in “${raw.name} (${meant})”.`,
    'guessed-item',
  ],
  'other-sense': [
    ({ name, meant }) => `${name} has several meanings, and is read as ${meant}. Say which one you mean.`,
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
      `${name} is counted as an empty ${meant}. Give its weight including the contents, as in “(${wording.weight(10)})”.`,
    'guessed-item',
  ],
  'counts-as': [({ name, meant }) => `${name} counts as ${meant.toLowerCase()}`],

  'vague-count': [
    ({ name, figure }) => `The quantity of ${name} is taken as ${figure}. Write one plain number.`,
    'guessed-quantity',
  ],
  'two-counts': [
    ({ name, raw }) => `${name} has two quantities, taken as ${raw.text}. Write just one.`,
    'guessed-quantity',
  ],
  bags: [
    ({ name, amount }) =>
      `${name} is taken as ${counted(amount, 'bag')}. Write “${counted(amount, 'bag')}” to confirm it.`,
    'guessed-quantity',
  ],
  fraction: [
    ({ name, figure }) => `${name} is read as ${figure} of one item. Write a whole number, or a weight with its unit.`,
    'guessed-quantity',
  ],
  dotted: [
    ({ figure, raw }) =>
      `The dot in this number of ${raw.name} is read as a decimal point, which makes the number ${figure}. Write thousands with a comma.`,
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
    ({ name, figure }) => `${name} has a second number, ${figure}, which is ignored. Give that number a unit.`,
    'guessed-quantity',
  ],
  'not-a-count': [
    ({ name, figure }) =>
      `${figure} on ${name} is not taken as a quantity. Write “x${figure}” if it is one, or say what it counts.`,
    'guessed-quantity',
  ],
  'number-in-name': [
    ({ name, figure }) =>
      `${name} is read as one item that has a number in its name. Write “${figure}” if that is how many there are.`,
    'guessed-quantity',
  ],
  placeholder: [
    ({ name }) => `${name} contains a variable, whose value is not known here. Write the number instead.`,
    'guessed-quantity',
  ],
  'no-amount': [({ name }) => `${name} has no amount. Write one, as in “50 gp”.`, 'guessed-quantity'],
  'limit-unread': [
    ({ text }) =>
      `The limit ${text} cannot be checked. Give a limit as a weight or in a system's unit, as in “(holds 2 lb)”.`,
    'unread-detail',
  ],
  'limit-or-contents': [
    ({ name }) =>
      `What ${name} “holds” is counted as its contents, as well as the lines under it. If that is right, write “with” instead. Otherwise give a limit such as “(holds 2 lb)”.`,
    'guessed-quantity',
  ],
  'no-worth': [
    ({ name, text }) =>
      `${text} has no worth in this document's money, so ${name} has no price. Use one of the document's coins, or add this coin under “define money”.`,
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
    ({ name, figure }) => `More of ${name} is taken away than the list has: ${figure} too many. Check both numbers.`,
    'guessed-quantity',
  ],
  taken: [({ name }) => `${name} is taken from the list`],
  average: [({ text, figure }) => `${text} counts as its average, ${figure}`],
  'wide-choice': [
    ({ text }) => `Everything under ${text} is counted. Start the lines that are not chosen with “//”.`,
    'guessed-quantity',
  ],
  choice: [() => 'only the first option of a choice is carried'],
  minus: [
    ({ name, raw }) =>
      `The dash before ${name} is taken as ${raw.meant}. To take things away, write “Used:”. If the dash is a bullet, put a space after it.`,
    'guessed-quantity',
  ],
  twice: [
    ({ name }) =>
      `${name} is in two lists, and is counted twice. If there is one, list it once; if there are two, write “spare”.`,
    'guessed-quantity',
  ],
  'starting-money': [
    () => 'The starting money is added to the other coins in the list. Write “carried” or “not carried” after it.',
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
      `The weight of ${name} is read as the total, but could be for one piece. Say which, or name the column “Weight each” or “Total weight”.`,
    'guessed-quantity',
  ],
  thousands: [
    ({ name, text, amount, wording }) =>
      `${text} for ${name} is taken as ${wording.weight(amount)}, but its dot or comma could mark either thousands or decimals. Rewrite the number so that it has only one meaning.`,
    'guessed-quantity',
  ],
  'list-total': [({ name, amount, wording }) => `${wording.weight(amount)} after ${name} is the total of its line`],
  'whose-total': [
    ({ name, amount, wording }) =>
      `${wording.weight(amount)} is taken as the weight of ${name} alone. If it is the list's total, give it a line of its own.`,
    'unread-detail',
  ],
  'whose-cost': [
    ({ name }) => `The cost after ${name} is taken as its own. If it is the list's total, give each item its own cost.`,
    'unread-detail',
  ],
  'bag-weight': [
    ({ name, amount, wording }) =>
      `${name} weighs the same whatever it holds, so ${wording.weight(amount)} is not counted. Remove the weight.`,
    'unread-detail',
  ],
  loaded: [
    ({ name, amount, wording }) =>
      `${name} is taken to weigh ${wording.weight(amount)} without its contents. If that weight includes the contents, remove it.`,
    'unread-detail',
  ],
  'weight-includes': [({ name, amount, wording }) => `${wording.weight(amount)} for ${name} includes what is in it`],
  'cost-includes': [({ name }) => `the cost of ${name} includes what is in it`],
  'price-or-coins': [
    ({ text, figure, raw }) =>
      `${text} is read as a label, and ${figure} ${raw.name} as coins. If it is an item with a price, write “worth” in place of the colon.`,
    'guessed-item',
  ],
  'price-or-contents': [
    ({ name, text }) =>
      `${text} is read as the price of ${name}. If that is right, write “worth” in place of the colon. If it is coins, start the line with “In the”.`,
    'guessed-item',
  ],
  'shop-name': [
    ({ text }) =>
      `${text} is read as something for sale. If it is the shop's name, write “name:” before it. If not, give it a price.`,
    'guessed-item',
  ],
  'price-or-stock': [
    ({ name, figure }) =>
      `${figure} on ${name} is taken as the number in stock. Write “x${figure}” if it is, or add a coin if it is the price.`,
    'guessed-quantity',
  ],
  'sum-is-money': [({ text, figure, raw }) => `${figure} ${raw.name} after ${text} is money, and not its price`],
  'sum-is-price': [({ text, name }) => `${text} is the price of ${name}`],
  'sum-is-contents': [({ name }) => `the sum on ${name} is what it holds, and not its price`],

  'maybe-elsewhere': [
    ({ text, raw, name }) =>
      `${raw.name ? name : `What is under ${text}`} is counted as carried${raw.name && raw.name !== raw.text ? `, despite ${text}` : ''}. Write “carried” or “not carried”.`,
    'guessed-place',
  ],
  'nothing-carried': [
    ({ text }) =>
      `Nothing is counted, because ${text} seems to name another place or person. Write “(carried)” or “(not carried)” after it.`,
    'guessed-place',
  ],
  'named-again': [
    ({ name, text }) =>
      `${name} is also listed as carried, and ${text} does not take it off the list. If it is gone, use the label “Left behind”. If these are different things, write “extra”.`,
    'unclear-loss',
  ],
  'told-again': [
    ({ name }) =>
      `${name} is also listed on another line, and this line does not change that one. Edit that line instead, or write “extra” if these are different things.`,
    'unclear-loss',
  ],
  'loss-unread': [
    ({ text }) =>
      `It is not clear what ${text} takes off the list. Name only the things that are gone, each with its whole quantity.`,
    'unclear-loss',
  ],
  balance: [
    ({ name, figure }) =>
      `The lines above leave ${figure} of ${name}, and this line also says how much is left. Check the numbers, or keep only one of them.`,
    'unclear-loss',
  ],
  'picked-up': [
    ({ name }) =>
      `${name} is counted as empty, because its contents were taken off the list with it. If you have it all back, remove both lines. If it is another one, write “extra”.`,
    'unclear-loss',
  ],
  'part-gone': [
    ({ name, text }) =>
      `All of ${name} is counted, although ${text} may be about some of the pieces. Write how many are left.`,
    'unclear-loss',
  ],
  'used-tool': [
    ({ name }) =>
      `${name} is taken off the list, although using it may not use it up. If it is gone, write “Lost”. Otherwise start this line with “//”.`,
    'unclear-loss',
  ],
  'split-places': [
    ({ name, text }) =>
      `${name} is in two places, and ${text} is not read separately. Give each part a line of its own.`,
    'guessed-place',
  ],
  'shared-place': [
    ({ name, text }) =>
      `${name} is counted as carried, although it may be in the same place as ${text}. Put each item on its own line.`,
    'guessed-place',
  ],
  'loose-tack': [
    ({ name, text }) =>
      `${name} is counted as carried, although it may be on ${text}. Indent it under ${text}, or write “carried”.`,
    'guessed-place',
  ],
  'runs-on': [
    ({ name, text }) =>
      `${name} seems to be with ${text}, so it is not counted. Put it on its own line, or indent it under ${text}.`,
    'guessed-place',
  ],
  'section-ended': [
    ({ name, text }) =>
      `${text} is formatted differently from the lines above it, and is read as being outside ${name}. Put a label such as “Carried:” above it, or format it like those lines.`,
    'guessed-place',
  ],
  'section-goes-on': [
    ({ name, text }) =>
      `${text} is formatted differently from the lines above it, and is read as being under ${name}. Put a label such as “Carried:” above it, or format it like those lines.`,
    'guessed-place',
  ],
  'pack-listed': [
    ({ name }) =>
      `The items under ${name} replace its usual contents. If they are extra items, do not indent them under it.`,
    'guessed-item',
  ],
  'pack-spelt-out': [({ name }) => `what is listed with ${name} is its contents`],

  'number-unread': [
    ({ name, meant }) =>
      `${name} is read as one ${meant}, and the number in it is ignored. Put commas between items, and quantities first.`,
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
    ({ name, text }) => `On ${name}, ${text} is not subtracted. List only what is left.`,
    'unread-detail',
  ],
  'unread-cell': [
    ({ name, text, raw }) =>
      `${text} under ${quote(raw.meant ?? '')} is not read for ${name}. Write a plain number, under a heading such as “Qty” or “Weight”.`,
    'unread-detail',
  ],
  'too-long': [({ name }) => `${name} is too long to read. Split it into several lines.`, 'unread-detail'],
  'label-item': [
    ({ text }) => `${text} is read as a label, which adds no item. If it is carried, list it without the colon or “#”.`,
    'uncounted-line',
  ],
  'remark-item': [
    ({ text }) =>
      `${text} is taken as a remark, and not counted. Put any carried item on its own line, or start this line with “//”.`,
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
  modifier: [
    ({ text }) => `${text} is a modifier, so it does not set Strength. Write the score instead.`,
    'unknown-setting',
  ],
  'indented-setting': [
    ({ text }) => `${text} is indented, so it is not read as a setting. Move it to the start of its line.`,
    'unknown-setting',
  ],
  'container-capacity': [
    ({ text, name }) =>
      `${text} is read as what the character can carry. If that is right, move it above the items. If it is about ${name}, write “(holds …)” after that item.`,
    'unknown-setting',
  ],
  'sheet-capacity': [({ text }) => `${text} has several figures, so it does not set the capacity`],
  'misspelt-setting': [
    ({ text, meant }) => `${text} is not a setting, so its line is ignored. Did you mean “${meant}”?`,
    'unknown-setting',
  ],
};
