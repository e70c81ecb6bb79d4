// Rehearses a release in a copy of the repository.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { bruce } from '../support/documents.js';
import { Project } from '../support/project.js';
import { copyRepository } from '../support/repository.js';

test('changeset version moves every package together, and the result packs and installs', async () => {
  const copy = await copyRepository(join(inject('scratch'), 'release'));
  const folders = readdirSync(join(copy.folder, 'packages'));
  const versions = () => [
    ...new Set(folders.map((name) => JSON.parse(copy.read(`packages/${name}/package.json`)).version)),
  ];
  const bump = () => copy.run('npm', 'run', 'changeset', '--', 'version');

  // Whatever is pending goes first, and may be nothing.
  await bump();
  expect(readdirSync(join(copy.folder, '.changeset'))).toEqual(['config.json']);
  expect(versions()).toHaveLength(1);
  const [major, minor] = versions()[0].split('.').map(Number);
  const next = `${major}.${minor + 1}.0`;

  copy.write({ '.changeset/rehearsal.md': '---\n"@encumbrance/core": minor\n---\n\nRehearse a release.\n' });
  await bump();
  expect(versions()).toEqual([next]);
  expect(copy.read('packages/core/CHANGELOG.md')).toContain('Rehearse a release.');

  // This also shows that the lockfile still fits.
  await copy.run('npm', 'run', 'pack');
  const packed = readdirSync(join(copy.folder, 'tarballs')).map((name) => join(copy.folder, 'tarballs', name));
  const tarballs = packed.filter((path) => path.endsWith('.tgz'));
  expect(packed).toContain(join(copy.folder, 'tarballs', `encumbrance-${next}.vsix`));
  expect(JSON.parse(copy.read('tarballs/obsidian/manifest.json')).version).toBe(next);
  expect(tarballs).toEqual(folders.map(() => expect.stringContaining(`-${next}.tgz`)));

  const user = new Project(join(inject('scratch'), 'released'));
  user.write({ 'package.json': '{}', 'party.md': bruce });
  await user.install(...tarballs);
  expect(await user.run('encumbrance', '--version')).toBe(`${next}\n`);
  expect(await user.run('encumbrance', 'render', 'party.md')).toContain('33 / 36');
  expect(user.read('node_modules/remark-encumbrance/CHANGELOG.md')).toContain(`## ${next}`);
});
