// Writes a tarball of each built package, the VS Code extension and the Obsidian plugin to `tarballs/`, or to the folder given.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(process.argv[2] ?? 'tarballs');
const tarballs = () => readdirSync(folder).filter((name) => /\.(?:tgz|vsix)$/.test(name));

mkdirSync(folder, { recursive: true });
// The tarballs are installed together, so remove any from an older version.
for (const name of tarballs()) if (name.includes('encumbrance-')) rmSync(join(folder, name));
execSync(`npm run -s pnpm -- --filter "./packages/*" pack --pack-destination "${folder}"`, {
  stdio: ['ignore', 'pipe', 'inherit'],
});
execSync(`npm run -s pnpm -- --filter encumbrance-vscode run vsix "${folder}"`, {
  stdio: ['ignore', 'pipe', 'inherit'],
});
cpSync('apps/obsidian/dist', join(folder, 'obsidian'), { recursive: true });
for (const name of [...tarballs(), 'obsidian']) console.log(join(folder, name));
