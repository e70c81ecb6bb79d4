import { describe, expect, test } from 'vitest';
import { builtInSystems, defineSystem } from '../src/index.js';
import { outcome, resultOf } from './helpers.js';

test.each(builtInSystems)('$id passes the checks on a system in code', (system) => {
  expect(defineSystem(system)).toBe(system);
});

describe('units', () => {
  test('each row gives its items and its arithmetic', () => {
    const [row] = resultOf('Javelin x12\nTorch x17').rows;
    expect(row).toMatchObject({
      amount: 5,
      detail: '29 small items ÷ 5, rounded down',
      items: [{ name: 'Javelin ×12' }, { name: 'Torch ×17' }],
    });
  });

  test.each([
    ['tiny', 10],
    ['huge', 40],
    ['gargantuan', 50],
  ])('a %s creature continues the series, and is told so', (size, capacity) => {
    expect(resultOf('', { size, strength: 10 })).toMatchObject({
      capacity,
      assumptions: [expect.stringContaining('series')],
    });
  });

  test('a name that sounds magic pays nothing, and is pointed out', () => {
    expect(resultOf('Longsword of Dawn')).toMatchObject({
      total: 1,
      assumptions: [expect.stringContaining('(attuned)')],
    });
  });
});

describe('adnd', () => {
  const result = (text) => resultOf(text, { system: 'adnd', strength: 18 });

  test.each([
    ['Leather armour', 'Can swim'],
    ['Studded leather', 'Cannot swim'],
    ['Loot (21 lb)', 'Cannot swim'],
    ['+1 Studded leather', 'Can only dog paddle'],
    ['+1 Plate, loot (20 lb)', 'Can only dog paddle'],
    ['+1 Plate, loot (21 lb)', 'Cannot swim'],
    ['Padded armour (stored)', 'Can swim'],
  ])('%s: %s', (text, note) => {
    expect(result(text).notes).toContain(note);
  });

  test('bulky clothing alone makes spells fail sometimes, and anything else prevents them', () => {
    expect(result('Coat (bulky)').effects).toContain('spells with somatic components fail 10% of the time');
    expect(result('Coat (bulky)\nPlate').effects).toContain('no spells with somatic components');
  });

  test.each([
    ['200 arrows, quiver', 10],
    ['20 arrows, 20 bolts', 10],
    ['Dagger\nDagger', 5],
    ['Backpack\n  Pouch\n    40 gp', 35],
    ['Backpack\nLantern (easy access)', 37],
    ['Bag of holding\n  Plate\n  2000 gp', 15],
  ])('%j weighs %d', (text, total) => {
    expect(outcome(text, 'adnd')).toEqual({ total, problems: [] });
  });

  test('a bag of holding is filled by first-edition coins', () => {
    expect(outcome('Bag of holding\n  5001 gp', 'adnd').problems).toEqual(['overfull']);
  });
});

describe('slots', () => {
  test('a stored item is reached at its deepest slot', () => {
    const { rows } = resultOf('Book x9\nHempen rope\nShovel\nChalk', { system: 'slots' });
    expect(rows.map(({ id, items }) => [id, items.map(({ name }) => name)])).toEqual([
      ['stored-1', ['Book ×9']],
      ['stored-2', ['Hempen rope', 'Shovel']],
      ['tiny', ['Chalk']],
    ]);
  });

  test.each([
    [20, 'Speed 25 ft'],
    [21, 'Speed 15 ft (−10)'],
    [31, 'Speed 5 ft (−20)'],
    [41, 'Speed 5 ft'],
    [51, 'Speed 0 ft'],
  ])('%d slots give %s', (books, speed) => {
    expect(resultOf(`Book x${books}`, { system: 'slots', strength: 10, speed: 25 }).effects[0]).toBe(speed);
  });

  test('a second worn armour is stored, with a warning', () => {
    expect(outcome('Worn:\nPlate\nChain shirt', 'slots')).toEqual({ total: 7, problems: ['extra-armour'] });
  });

  test('different potions do not stack, and different names for one do', () => {
    expect(outcome('Health potion\nPotion of healing\nPotion of climbing\nRed potion', 'slots').total).toBe(3);
  });
});

test('what is not counted is named', () => {
  const { omissions } = resultOf('Mace\n~~Ladder~~\nBag of holding\n  Tent\nAt home:\nShovel', { system: '5e' });
  expect(omissions).toEqual(['In Bag of holding, and not counted: Tent (20 lb)', 'Not carried: Ladder, Shovel (5 lb)']);
});
