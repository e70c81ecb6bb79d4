// Small character files in each program's shape, and what the tests do with them.
import { expect } from 'vitest';
import { importCharacter } from '../../src/import/index.js';
import { calculate } from '../../src/index.js';

export function foundryItem(name, pounds, { type = 'loot', id = name, kind, effects = [], ...system } = {}) {
  const weight = { value: pounds, units: 'lb' };
  return { _id: id, name, type, effects, system: { quantity: 1, weight, container: null, type: kind, ...system } };
}

export function foundryActor(items, { system, ...rest } = {}) {
  return {
    name: 'Ada',
    type: 'character',
    system: { abilities: { str: { value: 14 } }, traits: { size: 'med' }, currency: {}, ...system },
    items,
    ...rest,
  };
}

export function beyondRow(name, weight, { definition, ...row } = {}) {
  return {
    id: name,
    entityTypeId: 70,
    containerEntityId: 1,
    quantity: 1,
    equipped: definition?.isContainer === true,
    isAttuned: false,
    definition: { id: name, name, weight, bundleSize: 1, rarity: 'Common', ...definition },
    ...row,
  };
}

export function beyondCharacter(inventory, rest = {}) {
  return { id: 1, name: 'Bram', stats: [{ id: 1, value: 14 }], race: { sizeId: 4 }, inventory, ...rest };
}

/** Imports a file, and checks that its block is read under `5e` with the file's pounds and no warning, but for an overfull bag. */
export function imported(file) {
  const outcome = importCharacter(JSON.stringify(file));
  expect(outcome.reason).toBeUndefined();
  const { results, messages } = calculate(outcome.text, { system: '5e' });
  expect(messages.filter(({ severity, ruleId }) => severity !== 'info' && ruleId !== 'overfull')).toEqual([]);
  expect(results[0].total).toBeCloseTo(outcome.pounds, 5);
  return {
    ...outcome,
    messages,
    result: results[0],
    items: outcome.text.split('\n').filter((line) => /^ *- /.test(line)),
  };
}
