import { expect, test } from 'vitest';
import { calculate, present, toMarkdown } from '../../src/index.js';
import { block, clean, definition } from './blocks.js';

const gritty = ['based on: 5e', 'rules: variant, weightless coins'];

test('a system may put house rules in force', () => {
  expect(clean(block(gritty, 'Chain mail, 500 gp'))).toMatchObject({ total: 55, status: 'encumbered' });
});

test('they are not in force for another system in the same block', () => {
  const { results } = calculate(`${definition(gritty)}\nsystem: ours, 5e\nstrength: 10\nChain mail, 500 gp`);
  expect(results.map(({ total, status }) => [total, status])).toEqual([
    [55, 'encumbered'],
    [65, 'unencumbered'],
  ]);
});

test('a comparison says which system has them', () => {
  const page = toMarkdown(present(calculate(`${definition(gritty)}\nsystem: ours, 5e\nMace`)));
  expect(page).toContain('variant (under Ours)');
});

test('a system that is based on it has them too, in its handout as well', () => {
  const text = `${definition(gritty, 'gritty')}\n${block(['based on: gritty'], 'layout: rules')}`;
  expect(toMarkdown(present(calculate(text)))).toContain('Coins count for nothing');
});

test('they may be a list in the options', () => {
  const systems = { ours: { basedOn: '5e', rules: ['variant', 'weightless-coins'] } };
  expect(calculate('system: ours\n500 gp', { systems }).results[0].total).toBe(0);
});

test('a rule that the base does not have is an error', () => {
  expect(calculate(block(['based on: slots', 'rules: variant'])).messages).toMatchObject([
    { severity: 'error', line: 3, reason: expect.stringContaining('weightless-coins') },
  ]);
});
