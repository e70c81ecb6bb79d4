// The reader's promises, on generated text.

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainLexicon } from '../src/define/lexicon.js';
import { builtInSystems, calculate, catalogueItems } from '../src/index.js';
import { RULES, rulesAt } from '../src/read/grammar/rules.js';
import { tokenise } from '../src/read/tokens/tokenise.js';
import { anyText, inventoryLines } from './generate.js';

const SEEDED = { seed: 11, numRuns: 600 };
const read = (text, system = '5e') => calculate(text, { system, strength: 10 });
const totalOf = (block) => block.results?.[0].total;
const warns = ({ messages }) => messages.some(({ severity }) => severity !== 'info');
const typed = fc.oneof(
  anyText,
  inventoryLines.map((lines) => lines.join('\n')),
);

test('the tokens join back to the source', () => {
  fc.assert(
    fc.property(typed, (text) => {
      expect(
        tokenise(text)
          .map(({ start, end }) => text.slice(start, end))
          .join(''),
      ).toBe(text);
    }),
    SEEDED,
  );
});

const srd = catalogueItems().filter(
  ({ estimated, vague, magic, barding, kind }) =>
    !estimated && !vague && !magic && !barding && !/coin|mount|vehicle/.test(kind),
);

test('two letters swapped, or a letter lost, gives the same total or a warning', () => {
  const names = new Set(
    catalogueItems().flatMap(({ name, aliases }) => [name, ...aliases].map((each) => each.toLowerCase())),
  );
  const slipped = fc
    .constantFrom(...srd)
    .chain(({ name }) => fc.tuple(fc.constant(name), fc.nat(name.length - 1), fc.boolean()));
  fc.assert(
    fc.property(slipped, ([name, at, isSwap]) => {
      const slip =
        name.slice(0, at) + (isSwap ? name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2) : name.slice(at + 1));
      // Nobody can tell a slip that spells another thing, or another word.
      fc.pre(!names.has(slip.toLowerCase()) && !/\b(?:and|or|an|hip|pike|lms)\b/i.test(slip));
      const block = read(slip);
      expect(totalOf(block) === totalOf(read(name)) || warns(block), slip).toBe(true);
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

test('a comma lost gives the same total or a warning', () => {
  const item = fc.constantFrom(...srd);
  const names = new Set(
    catalogueItems().flatMap(({ name, aliases }) => [name, ...aliases].map((each) => each.toLowerCase())),
  );
  fc.assert(
    fc.property(item, item, fc.constantFrom('', '2 '), (first, second, count) => {
      const [a, b] = [first.name, count + second.name.toLowerCase()];
      // A horn cup and a crystal ring are one thing each.
      fc.pre(
        !/^(?:horn|crystal)$/.test(first.id) && first.baseId !== second.baseId && !names.has(`${a} ${b}`.toLowerCase()),
      );
      const joined = read(`${a} ${b}`);
      expect(totalOf(joined) === totalOf(read(`${a}, ${b}`)) || warns(joined), `${a} ${b}`).toBe(true);
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

test('applying a fix clears its message', () => {
  let applied = 0;
  fc.assert(
    fc.property(inventoryLines, fc.constantFrom('5e', 'units'), (lines, system) => {
      const text = lines.join('\n');
      const offsetOf = (line, column) => lines.slice(0, line - 1).join('\n').length + Number(line > 1) + column - 1;
      const { messages } = read(text, system);
      for (const message of messages) {
        const like = (all) =>
          all.filter(({ ruleId, reason }) => ruleId === message.ruleId && reason === message.reason).length;
        for (const fix of message.fixes) {
          const fixed =
            text.slice(0, offsetOf(fix.line, fix.column)) + fix.text + text.slice(offsetOf(fix.endLine, fix.endColumn));
          const after = read(fixed, system);
          applied++;
          expect(after.results, fixed).toBeDefined();
          expect(like(after.messages), `${message.reason}\n${fixed}`).toBeLessThan(like(messages));
        }
      }
    }),
    SEEDED,
  );
  expect(applied).toBeGreaterThan(200);
});

test('no rule is passed over at a word that can open it', () => {
  const lexicon = plainLexicon(builtInSystems, '2014');
  const folder = new URL('cases/', import.meta.url);
  const lines = new Set(readdirSync(folder).flatMap((file) => readFileSync(new URL(file, folder), 'utf8').split('\n')));
  const missed = [...lines].flatMap((line) => {
    const tokens = tokenise(line).filter(({ kind }) => kind !== 'space');
    return tokens.filter((token, at) => {
      const tried = rulesAt(token);
      const site = { tokens, at, inDetail: true, isLeading: true, lexicon };
      return RULES.some((rule) => !tried.includes(rule) && rule(site));
    });
  });
  expect(missed.map(({ text }) => text)).toEqual([]);
});
