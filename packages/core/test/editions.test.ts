import { describe, expect, test } from 'vitest';
import { EDITION_2024 } from '../src/catalogue/data/edition-2024.js';
import { PRICES } from '../src/catalogue/data/prices.js';
import { calculate, catalogueItems } from '../src/index.js';

const itemOf = (id, edition) => catalogueItems(edition).find((item) => item.id === id);

describe('list prices', () => {
  test('each belongs to one item of the catalogue', () => {
    const ids = PRICES.flatMap(([, names]) => names.split(/\s+/));
    expect(ids.filter((id) => !itemOf(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test.each([
    ['plate-armour', 1500],
    ['arrow', 0.05],
    ['ball-bearings', 0.001],
    ['explorers-pack', 10],
    ['katana', 15],
    ['potion-of-healing', 50],
    ['sp', 0.1],
    ['flame-tongue', undefined],
    ['potion-of-greater-healing', undefined],
    ['ruby', undefined],
  ])('%s costs %s gp', (id, gold) => {
    expect(itemOf(id).price).toBe(gold);
  });

  test('barding costs four times its armour', () => {
    const barding = catalogueItems().filter((item) => item.barding && !item.vague);
    expect(barding).toHaveLength(12);
    for (const { id, baseId, price } of barding) expect(price, id).toBe(4 * itemOf(baseId).price);
  });
});

describe('the 2024 equipment', () => {
  test.each([
    ['burglars-pack', 42, 16],
    ['diplomats-pack', 39, 39],
    ['dungeoneers-pack', 55, 12],
    ['entertainers-pack', 58.5, 40],
    ['explorers-pack', 55, 10],
    ['priests-pack', 29, 33],
    ['scholars-pack', 22, 40],
  ])('%s weighs %d lb and costs %d gp', (id, pounds, gold) => {
    const { contents, price } = itemOf(id, '2024');
    expect(contents.reduce((total, { item, quantity }) => total + item.pounds * quantity, 0)).toBe(pounds);
    expect(price).toBe(gold);
  });

  test('what counts as a changed item follows it', () => {
    expect(itemOf('dwarven-thrower', '2024')).toMatchObject({ pounds: 5, price: undefined });
    expect(itemOf('dwarven-thrower').pounds).toBe(2);
  });

  test('nothing else differs from 2014', () => {
    const earlier = catalogueItems();
    const changed = catalogueItems(2024).filter(
      (item, index) => JSON.stringify(item) !== JSON.stringify(earlier[index]),
    );
    expect(new Set(changed.map(({ baseId }) => baseId))).toEqual(new Set(Object.keys(EDITION_2024)));
  });

  test('an edition that is not known is refused', () => {
    expect(() => catalogueItems('1999')).toThrow('2014, 2024 or 1e');
  });
});

test('the list of items cannot be used to change a later result', () => {
  const pack = itemOf('explorers-pack');
  expect(() => Object.assign(itemOf('longsword'), { pounds: 99 })).toThrow(TypeError);
  expect(() => itemOf('dagger').properties.push('heavy')).toThrow(TypeError);
  expect(() => Object.assign(pack.contents[0], { quantity: 9 })).toThrow(TypeError);
  catalogueItems().length = 0;
  expect(catalogueItems()).toContain(pack);
  expect(calculate("Longsword\nExplorer's pack", { system: '5e' }).results[0].total).toBe(62);
});
