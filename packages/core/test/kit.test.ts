import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as core from '../src/index.js';
import * as kit from '../src/systems/kit/index.js';

test.each(core.builtInSystems.map(({ id }) => id))('%s imports only the kit and its own files', (id) => {
  const folder = new URL(`../src/systems/${id}/`, import.meta.url);
  const imported = readdirSync(folder).flatMap((file) =>
    [...readFileSync(new URL(file, folder), 'utf8').matchAll(/(?:from |import[ (])'([^']+)'/g)].map(([, path]) => path),
  );
  expect([...new Set(imported.filter((path) => !/^\.\/[\w-]+\.js$/.test(path)))]).toEqual(['../kit/index.js']);
});

test('the API reference names every value that core and the kit export', () => {
  const page = readFileSync(new URL('../../../apps/docs/src/content/docs/reference/api.md', import.meta.url), 'utf8');
  const unnamed = Object.keys({ ...core, ...kit }).filter((name) => !new RegExp(`\`${name}[(\`]`).test(page));
  expect(unnamed).toEqual([]);
});

test('every item that a rule names is in the catalogue', () => {
  const { unitsRules, adndRules } = core;
  const named = [
    ...unitsRules.armourGroups.flatMap(({ armours }) => armours),
    ...unitsRules.freeItems,
    ...adndRules.armour.keys(),
    ...adndRules.containers.keys(),
    ...adndRules.weightless,
  ];
  expect(core.catalogueItems().map(({ baseId }) => baseId)).toEqual(expect.arrayContaining(named.map(kit.idOf)));
});
