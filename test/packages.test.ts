import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('../', import.meta.url);
const manifestIn = (folder) => JSON.parse(readFileSync(new URL(`${folder}/package.json`, root), 'utf8'));
const packages = readdirSync(new URL('packages', root)).map((folder) => ({
  folder,
  manifest: manifestIn(`packages/${folder}`),
}));

/** The types that a declaration file exports, those of an `export *` included. */
function typesIn(url) {
  const text = readFileSync(url, 'utf8');
  return [
    ...[...text.matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(([, onlyTypes, names]) =>
      names.split(',').flatMap((name) => (onlyTypes ? /(\w+)\s*$/ : /type (?:\w+ as )?(\w+)/).exec(name)?.[1] ?? []),
    ),
    ...[...text.matchAll(/^export (?:interface|type) (\w+)/gm)].map(([, name]) => name),
    ...[...text.matchAll(/^export \* from '(.+)\.js'/gm)].flatMap(([, path]) => typesIn(new URL(`${path}.d.ts`, url))),
  ];
}

// A name that goes from a snapshot is a breaking change, and a new one needs a `minor` changeset.
test.each(packages)('the public exports of $manifest.name', async ({ folder, manifest }) => {
  const main = manifest.exports['.'];
  const urlOf = (path) => new URL(`packages/${folder}/${path}`, root);
  const types = main ? typesIn(urlOf(main.types)) : [];
  expect({
    bin: Object.keys(manifest.bin ?? {}),
    paths: Object.keys(manifest.exports),
    values: main ? Object.keys(await import(urlOf(main.default).href)).sort() : [],
    types: types.sort(),
  }).toMatchSnapshot();
});

test('the root package depends on just what its bundle for git installs needs', () => {
  const needsOf = (name) =>
    Object.entries(packages.find(({ manifest }) => manifest.name === name).manifest.dependencies ?? {}).flatMap(
      ([dependency, range]) => (range.startsWith('workspace:') ? needsOf(dependency) : [[dependency, range]]),
    );
  expect(manifestIn('.').dependencies).toEqual(
    Object.fromEntries(['encumbrance', 'remark-encumbrance'].flatMap(needsOf)),
  );
});
