// Edits that write a guess into the text, which clears its warning and changes nothing else.
import { quote } from '../basics/text.js';
import { type Fix, type Message, overlaps, rangeOf } from '../model/messages.js';
import { rangeIn } from '../read/lines/line.js';
import { spanOf } from '../read/tokens/token.js';
import { wordingOf } from '../words/wording.js';
import { type Change, plainRewrite, replacement, waysToAdd } from './edits.js';
import { nameAndCount } from './entry.js';
import { weightsOf } from './plain-form.js';
import { type ItemStyle, writeItem } from './styles.js';
import type { EditTarget } from './target.js';
import type { Editable } from './typed.js';

type Acceptance = () => Fix | undefined;

/** The edits to try for a warning, the smallest first. */
export function acceptances(block: Editable, target: EditTarget, message: Message): Acceptance[] {
  const { line } = target.typed;
  const span = spanOf(line.marked().content.filter((token) => overlaps(rangeIn(line, token), rangeOf(message))));
  const words = line.raw.slice(span.start, span.end);
  const labelling =
    (place: string): Acceptance =>
    () =>
      words ? writing(`(${place})`, replacement(line, { ...span, start: span.end }, ` (${place})`)) : undefined;
  const hiding: Acceptance = () =>
    words ? { title: `Accept: make ${quote(words)} a comment`, ...replacement(line, span, `%%${words}%%`) } : undefined;
  return [
    ...detailsFor(block, target, message).flatMap((detail) =>
      waysToAdd(block, target, detail).map((edit) => () => writing(`(${detail})`, edit())),
    ),
    ...(message.ruleId === 'guessed-place' ? ['carried', 'not carried'].map(labelling) : []),
    () => asUsed(target),
    () => rewritten(block, target, 'words'),
    hiding,
    () => rewritten(block, target, 'entry'),
  ];
}

function writing(shown: string, change: Change | undefined): Fix | undefined {
  return change && { title: `Accept: write ${quote(shown)}`, ...change };
}

/** The details that would confirm this kind of guess about an item. */
function detailsFor({ current }: Editable, { item }: EditTarget, { ruleId }: Message): string[] {
  const entry = item?.entry;
  if (!entry) return [];
  const { weight, spell } = wordingOf(current.settings.display);
  const weights = entry.weightStated ? [] : weightsOf(entry, weight).slice(0, 1);
  if (ruleId === 'guessed-place') return [current.inventory.notCarried.includes(entry) ? 'not carried' : 'carried'];
  if (ruleId === 'guessed-item' && entry.known)
    return [`counts as ${spell(entry.item.base.toLowerCase())}`, ...weights];
  return /^(?:unknown-item|guessed-item|guessed-weight)$/.test(ruleId) ? weights : [];
}

/** Rewrites a negative count as a `Used:` line, so `-4 rations` becomes `Used: rations x4`. */
function asUsed({ typed: { line, items }, item }: EditTarget): Fix | undefined {
  if (!item?.entry || item.phrase.takesAway !== 'perhaps' || items.length > 1) return undefined;
  const text = `Used: ${nameAndCount(item.entry)}`;
  return writing(text, replacement(line, { start: line.raw.search(/\S/), end: item.phrase.end }, text));
}

function rewritten(block: Editable, target: EditTarget, style: ItemStyle): Fix | undefined {
  const { item } = target;
  const text = item && writeItem(item, style, block.destination)?.text;
  const change = text ? plainRewrite(block, target, text) : undefined;
  if (!text || !change) return undefined;
  if (item.inner.length === 0) return writing(text.replace(/ \/\/ .*/, ''), change);
  return { title: `Accept: list what is in ${quote(item.phrase.name)} under it`, ...change };
}
