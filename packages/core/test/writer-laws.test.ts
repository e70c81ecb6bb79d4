import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInventory } from '../src/index.js';
import { resolveSettings } from '../src/settings/resolve.js';
import { builtInSystems } from '../src/systems/index.js';
import { writeEntry } from '../src/write/entry.js';
import { editorOf, problemsOf, totalsOf, withFix } from './edits.js';
import { inventoryLines } from './generate.js';

const RUNS = { seed: 33, numRuns: Number(process.env.RUNS ?? 120) };
const lists = fc
  .tuple(inventoryLines, fc.array(fc.constantFrom('\n', '\n', '\n  ', ', '), { minLength: 5, maxLength: 5 }))
  .map(([lines, joins]) =>
    lines
      .map((line, at) => (at === 0 ? line : joins[at] + (joins[at] === ', ' ? line.replace(/^[-*] /, '') : line)))
      .join(''),
  );

/** Every listed thing, with what it weighs and where it is. */
function thingsIn(text) {
  const { entries, hidden, notCarried } = readInventory(text).inventory;
  const describe = (where) => (entry) =>
    `${entry.item.baseId || entry.name} x${entry.quantity}, ${entry.pounds} lb, ${where}, ${entry.place}, ${entry.container?.item.baseId}`;
  return [
    ...entries.map(describe('carried')),
    ...[...hidden.values()].flat().map(describe('hidden')),
    ...notCarried.map(describe('away')),
  ];
}

test('reading what the writer wrote gives the same entries', () => {
  const settings = resolveSettings(new Map(), builtInSystems, { line: 1, column: 1 }, []);
  const figures = ({ item, quantity, pounds, price, magic }) => [item.baseId, quantity, pounds, price, magic];
  fc.assert(
    fc.property(lists, (text) => {
      const { entries } = readInventory(text).inventory;
      const lines = entries.map((entry) => `- ${writeEntry(entry, { settings, read: (line) => readInventory(line) })}`);
      expect(readInventory(lines.join('\n')).inventory.entries.map(figures)).toEqual(entries.map(figures));
    }),
    RUNS,
  );
});

test('tidy keeps every total, name and note, and a second run changes nothing', () => {
  const plumbing = /^(?:a|an|and|of|x\d*|days)$/;
  fc.assert(
    fc.property(lists, (typed) => {
      const { text, refusal } = editorOf(typed, 'all').tidy();
      expect(refusal).toBeUndefined();
      expect(totalsOf(text, 'all')).toEqual(totalsOf(typed, 'all'));
      const words = (typed.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !plumbing.test(word));
      expect(words.filter((word) => !text.toLowerCase().includes(word))).toEqual([]);
      expect(editorOf(text, 'all').tidy()).toEqual({ text });
    }),
    RUNS,
  );
});

test('each overrule changes only its own item', () => {
  fc.assert(
    fc.property(lists, fc.nat(), (text, choice) => {
      const { entries } = readInventory(text).inventory;
      const entry = entries[choice % entries.length];
      fc.pre(entry !== undefined && !/Used:/.test(text));
      const likeness = entry.item.kind === 'container' ? 'chest' : 'maul';
      const answers = { 'There are…': '4', 'It weighs…': '3', 'It counts as…': likeness };
      const own = entries.filter(({ line, column }) => line === entry.line && column === entry.column).length;
      for (const fix of editorOf(text).itemAt(entry).overrules()) {
        const after = thingsIn(withFix(text, fix, answers[fix.title])).map((each) => each.replace(/, [\w-]*$/, ''));
        const before = thingsIn(text).map((each) => each.replace(/, [\w-]*$/, ''));
        const changed = before.filter((thing) => !after.includes(thing) || !after.splice(after.indexOf(thing), 1));
        expect(changed.length, fix.title).toBeLessThanOrEqual(own);
      }
    }),
    RUNS,
  );
});

test("each of a message's fixes leaves fewer problems, and the weights of other lines as they were", () => {
  const misreadings = (text) => problemsOf(text).filter(({ ruleId }) => !/overfull|extra-armour/.test(ruleId));
  const poundsAbove = (text, line) =>
    readInventory(text).inventory.entries.flatMap((entry) => (entry.endLine < line ? entry.pounds : []));
  fc.assert(
    fc.property(lists, (text) => {
      fc.pre(!/Used:/.test(text));
      for (const { fixes } of misreadings(text)) {
        for (const fix of fixes) {
          const edited = withFix(text, fix);
          expect(misreadings(edited).length).toBeLessThan(misreadings(text).length);
          expect(poundsAbove(edited, fix.line)).toEqual(expect.arrayContaining(poundsAbove(text, fix.line)));
        }
      }
    }),
    RUNS,
  );
});
