import { type Fix, hasError, type Message, overlaps, rangeOf } from '../model/messages.js';
import { rangeIn } from '../read/lines/line.js';
import { acceptances } from './accept.js';
import { checkEdit, differences, entriesOf, hasSameTotals, isMisreading, newProblems } from './check.js';
import { applied, type Change, isInText } from './edits.js';
import { notGearFor } from './overrules.js';
import { type EditTarget, entriesFor, targetAt } from './target.js';
import { type Editable, rowsIn, type Version, withInner } from './typed.js';

const NOT_GEAR = 'Not gear';

export function isGuess({ severity, ruleId }: Message): boolean {
  return severity === 'warning' && /^(?:guessed-|unknown-item|unread-detail|uncounted-line)/.test(ruleId);
}

export function checkedFixes(block: Editable, message: Message): Fix[] {
  const { current } = block;
  const target = targetAt(block, message);
  let isAccepted = false;
  const fixes = (message.fixes ?? []).flatMap((fix): Fix[] => {
    // A fix in the front matter or on the fence is not part of the block's text.
    if (!isInText(current.source, fix)) return [fix];
    const after = block.reread(applied(current.source, fix));
    if (!clears(current, after, message, fix) || !isHarmless(current, after, message, fix, target))
      return (fix.title === NOT_GEAR && target && notGearInstead(block, target, message)) || [];
    isAccepted ||= changesNothing(current, after);
    return [fix];
  });
  const accepting = target && isGuess(message) && !isAccepted && acceptingFix(block, target, message);
  return accepting ? [...fixes, accepting] : fixes;
}

function notGearInstead(block: Editable, target: EditTarget, message: Message): Fix[] {
  // If the message is about a note on an item, do not offer “Not gear”, which would remove the item itself.
  const fix = message.ruleId === 'unknown-item' || !target.item ? notGearFor(block, target) : undefined;
  return fix ? [fix] : [];
}

/** Whether the message has gone, and no other has come in its place. */
function clears(before: Version, after: Version, message: Message, fix: Change): boolean {
  const countIn = ({ messages }: Version): number => messages.filter(({ ruleId }) => ruleId === message.ruleId).length;
  if (message.severity !== 'error') return countIn(after) < countIn(before);
  // Fixing one error can reveal the next, so a new error counts against the fix only if it is about the new text.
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
  target: EditTarget | undefined,
): boolean {
  if (hasError(before.messages)) return true;
  // Adding a `use` line brings in another note's rules, which may correctly cause new warnings.
  if (message.ruleId === 'needs-use') return !hasError(after.messages);
  // A setting, a definition, a `use` line or a line that takes things away is meant to change other entries.
  const takesAway = target?.item?.isSpent || message.ruleId === 'unclear-loss';
  const isFarReaching = !target || takesAway || (message.unresolved && fix.title !== NOT_GEAR);
  if (isFarReaching) return checkEdit(before, after, { changes: new Set(entriesOf(before.inventory)) }) !== undefined;
  if (fix.title === NOT_GEAR) {
    const changes = new Set(message.ruleId === 'unknown-item' ? entriesFor(target) : []);
    return checkEdit(before, after, { changes })?.length === 0;
  }
  const { line, items, last } = target.typed;
  const named = withInner(items).filter(({ phrase }) => overlaps(rangeIn(line, phrase), rangeOf(message)));
  const isLabel = named.length === 0;
  const inLabel = isLabel ? entriesOf(before.inventory).filter((entry) => entry.line === line.number) : [];
  const changes = new Set([...inLabel, ...named.flatMap((item) => entriesFor({ ...target, item }))]);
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

/** Returns a fix that writes the reader's guess into the text, which clears the warning and changes nothing else. */
function acceptingFix(block: Editable, target: EditTarget, message: Message): Fix | undefined {
  for (const candidate of acceptances(block, target, message)) {
    const fix = candidate();
    if (!fix) continue;
    const after = block.reread(applied(block.current.source, fix));
    if (
      clears(block.current, after, message, fix) &&
      newProblems(block.current, after).length === 0 &&
      changesNothing(block.current, after)
    )
      return fix;
  }
  return undefined;
}
