// Keeps the fixes of a message that pass the check, and adds one that accepts a guess.
import { quote } from '../basics/text.js';
import { type Fix, hasError, type Message, overlaps, rangeOf } from '../model/messages.js';
import { rangeIn } from '../read/lines/line.js';
import { spanOf } from '../read/tokens/token.js';
import { wordingOf } from '../words/wording.js';
import { checkEdit, differences, entriesOf, hasSameTotals, isMisreading } from './check.js';
import { addition, applied, type Change, isInText, plainRewrite, replacement } from './edits.js';
import { entriesFor, notGearFor, type Subject, subjectAt } from './overrules.js';
import { weightsOf } from './plain-form.js';
import { writeItem } from './styles.js';
import { type Editable, rowsIn, type Version, withInner } from './typed.js';

const NOT_GEAR = 'Not gear';

export function isGuess({ severity, ruleId }: Message): boolean {
  return severity === 'warning' && /^(?:guessed-|unknown-item|unread-detail|uncounted-line)/.test(ruleId);
}

export function checkedFixes(block: Editable, message: Message): Fix[] {
  const { current } = block;
  const subject = subjectAt(block, message);
  let isAccepted = false;
  const fixes = (message.fixes ?? []).flatMap((fix): Fix[] => {
    // A fix in the front matter or on the fence is not part of the block's text.
    if (!isInText(current.source, fix)) return [fix];
    const after = block.reread(applied(current.source, fix));
    if (!clears(current, after, message, fix) || !isHarmless(current, after, message, fix, subject))
      return (fix.title === NOT_GEAR && subject && notGearInstead(block, subject, message)) || [];
    isAccepted ||= changesNothing(current, after);
    return [fix];
  });
  const accepting = subject && isGuess(message) && !isAccepted && acceptingFix(block, subject, message);
  return accepting ? [...fixes, accepting] : fixes;
}

function notGearInstead(block: Editable, subject: Subject, message: Message): Fix[] {
  // Where the message is about a note on an item, the item itself must stay.
  const fix = message.ruleId === 'unknown-item' || !subject.item ? notGearFor(block, subject) : undefined;
  return fix ? [fix] : [];
}

/** Whether the message has gone, and no other has come in its place. */
function clears(before: Version, after: Version, message: Message, fix: Change): boolean {
  const countIn = ({ messages }: Version): number => messages.filter(({ ruleId }) => ruleId === message.ruleId).length;
  if (message.severity !== 'error') return countIn(after) < countIn(before);
  // One error can hide the next, so only one that is about the new text counts against the fix.
  const written = { ...fix, endLine: fix.line, endColumn: fix.column + Math.max(1, fix.text.length) };
  const isAboutIt = (other: Message): boolean =>
    other.fixes?.length ? other.fixes.some((each) => overlaps(each, written)) : other.line === fix.line;
  return !after.messages.some(
    (other) =>
      isMisreading(other) && ((other.reason === message.reason && other.line === message.line) || isAboutIt(other)),
  );
}

function isHarmless(
  before: Version,
  after: Version,
  message: Message,
  fix: Fix,
  subject: Subject | undefined,
): boolean {
  if (hasError(before.messages)) return true;
  // A setting, a definition, a `use` line or a line that takes things away is meant to change other entries.
  const isFarReaching = !subject || subject.item?.isSpent || (message.unresolved && fix.title !== NOT_GEAR);
  if (isFarReaching) return checkEdit(before, after, { changes: new Set(entriesOf(before.inventory)) }) !== undefined;
  if (fix.title === NOT_GEAR) {
    const changes = new Set(message.ruleId === 'unknown-item' ? entriesFor(subject) : []);
    return checkEdit(before, after, { changes })?.length === 0;
  }
  const { line, items, last } = subject.typed;
  const named = withInner(items).filter(({ phrase }) => overlaps(rangeIn(line, phrase), rangeOf(message)));
  const isLabel = named.length === 0;
  const inLabel = isLabel ? entriesOf(before.inventory).filter((entry) => entry.line === line.number) : [];
  const changes = new Set([...inLabel, ...named.flatMap((item) => entriesFor({ ...subject, item }))]);
  const holdsNext = (rowsIn(before.source)[last + 1] ?? '').search(/\S/) > line.indent;
  const changed = checkEdit(before, after, {
    changes,
    moves: isLabel || holdsNext || message.ruleId === 'guessed-place',
  });
  const lastLine = fix.endLine + fix.text.split('\n').length - 1;
  return (
    changed?.every(
      (entry) => entry.line >= Math.min(line.number, fix.line) && entry.line <= Math.max(lastLine, message.line),
    ) === true
  );
}

function changesNothing(before: Version, after: Version): boolean {
  const { missing, added } = differences(before.inventory, after.inventory);
  return missing.length + added.length === 0 && hasSameTotals(before.results, after.results);
}

/** An edit that writes down what the reader took the text for, so that the warning goes and nothing else changes. */
function acceptingFix(block: Editable, subject: Subject, message: Message): Fix | undefined {
  for (const candidate of acceptances(block, subject, message)) {
    const fix = candidate();
    if (!fix) continue;
    const after = block.reread(applied(block.current.source, fix));
    if (
      clears(block.current, after, message, fix) &&
      checkEdit(block.current, after) &&
      changesNothing(block.current, after)
    )
      return fix;
  }
  return undefined;
}

function acceptances(block: Editable, subject: Subject, message: Message): Array<() => Fix | undefined> {
  const { typed, item } = subject;
  const { weight, spell } = wordingOf(block.current.settings.display);
  const entry = item?.entry;
  const isCarried = entry === undefined || !block.current.inventory.notCarried.includes(entry);
  const place = isCarried ? 'carried' : 'not carried';
  const titled = (text: string, change: Change | undefined): Fix | undefined =>
    change && { title: `Accept: write ${quote(text)}`, ...change };
  const adding = (detail: string | undefined) => () =>
    item && detail ? titled(`(${detail})`, addition(item, detail)) : undefined;
  const rewriting = (style: 'words' | 'entry') => () => {
    const text = item && writeItem(item, style, block.destination)?.text;
    const change = text ? plainRewrite(block, subject, text) : undefined;
    if (!text || !change) return undefined;
    if (item.inner.length > 0)
      return { title: `Accept: list what is in ${quote(item.phrase.name)} under it`, ...change };
    return titled(text.replace(/ \/\/ .*/, ''), change);
  };
  const words = typed.line.marked().content.filter((token) => overlaps(rangeIn(typed.line, token), rangeOf(message)));
  const span = spanOf(words);
  const text = typed.line.raw.slice(span.start, span.end);
  const hiding = () =>
    text
      ? { title: `Accept: make ${quote(text)} a comment`, ...replacement(typed.line, span, `%%${text}%%`) }
      : undefined;
  const labelling = (where: string) => () =>
    text ? titled(`(${where})`, replacement(typed.line, { ...span, start: span.end }, ` (${where})`)) : undefined;
  const weighing = adding(entry && !entry.weightStated ? weightsOf(entry, weight)[0] : undefined);
  const naming = adding(entry?.known ? `counts as ${spell(entry.item.base.toLowerCase())}` : undefined);
  const first = {
    'guessed-place': [adding(place), labelling('carried'), labelling('not carried')],
    'guessed-item': [naming, weighing],
    'unknown-item': [weighing],
    'guessed-weight': [weighing],
  }[message.ruleId as string];
  return [...(first ?? []), rewriting('words'), hiding, rewriting('entry')];
}
