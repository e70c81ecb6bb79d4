import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const folders = readdirSync(join(root, 'packages')).map((folder) => `packages/${folder}`);
const manifestIn = (...path) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));

function copyOfManifests() {
  const copy = mkdtempSync(join(tmpdir(), 'encumbrance-release-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const folder of ['.', ...folders])
    cpSync(join(root, folder, 'package.json'), join(copy, folder, 'package.json'));
  return copy;
}

function setRepository(cwd, address) {
  return spawnSync(process.execPath, [join(root, 'scripts/set-repository.mjs'), address], { cwd, encoding: 'utf8' });
}

test.each(['owner/the.name', 'https://github.com/owner/the.name/', 'git@github.com:owner/the.name.git'])(
  'set-repository takes %s, and changes nothing else',
  (address) => {
    const copy = copyOfManifests();
    expect(setRepository(copy, address).status).toBe(0);
    for (const directory of folders) {
      const repository = { type: 'git', url: 'git+https://github.com/owner/the.name.git', directory };
      expect(manifestIn(copy, directory)).toEqual({ ...manifestIn(root, directory), repository });
    }
  },
);

test.each(['', 'name', 'https://example.com/owner/name'])('set-repository refuses “%s”', (address) => {
  const copy = copyOfManifests();
  expect(setRepository(copy, address)).toMatchObject({ status: 1, stderr: expect.stringContaining('OWNER/NAME') });
  expect(manifestIn(copy)).toEqual(manifestIn(root));
});

test('the release on GitHub is tagged with the bare version, and needs every editor file', () => {
  const copy = copyOfManifests();
  cpSync(join(root, 'scripts'), join(copy, 'scripts'), { recursive: true });
  for (const folder of ['bin', 'tarballs/obsidian']) mkdirSync(join(copy, folder), { recursive: true });
  for (const [name, script] of Object.entries({ npm: 'true', git: 'echo commit', gh: 'printf "%s\\n" "$@"' })) {
    writeFileSync(join(copy, 'bin', name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const env = { ...process.env, PATH: `${copy}/bin:${process.env.PATH}` };
  const release = () => spawnSync(join(copy, 'scripts/release-on-github.sh'), { env, encoding: 'utf8' });
  const files = ['a.vsix', 'obsidian/main.js', 'obsidian/manifest.json', 'obsidian/styles.css'];

  for (const file of files) {
    expect(release()).toMatchObject({ status: 1, stdout: '' });
    writeFileSync(join(copy, 'tarballs', file), '');
  }
  const given = release().stdout.trim().split('\n');
  expect(given.slice(0, 3)).toEqual(['release', 'create', manifestIn(root, 'packages/cli').version]);
  expect(given.slice(-4)).toEqual(files.map((file) => `tarballs/${file}`));
});

// One wrong name stops `changeset version`. The command's package, in packages/cli, is `encumbrance`.
test('each changeset names packages of the workspace', () => {
  const names = folders.map((folder) => manifestIn(root, folder).name);
  for (const file of readdirSync(join(root, '.changeset')).filter((name) => name.endsWith('.md'))) {
    const [, header] = readFileSync(join(root, '.changeset', file), 'utf8').split('---');
    for (const [, name] of header.matchAll(/^['"]?([^'":\n]+)['"]?:/gm)) expect(names, file).toContain(name);
  }
});
