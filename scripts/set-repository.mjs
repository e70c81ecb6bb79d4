// Writes the project's GitHub address into each package.json. npm's trusted publishing refuses a package without it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const ADDRESS = /^(?:(?:https:\/\/|git@)?github\.com[/:])?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/i;

const name = ADDRESS.exec(process.argv[2] ?? '')?.[1];
if (!name) {
  console.error('Give the repository on GitHub: npm run set-repository -- OWNER/NAME');
  process.exit(1);
}

const url = `git+https://github.com/${name}.git`;
for (const directory of [undefined, ...readdirSync('packages').map((folder) => `packages/${folder}`)]) {
  const path = `${directory ?? '.'}/package.json`;
  const manifest = { ...JSON.parse(readFileSync(path, 'utf8')), repository: { type: 'git', url, directory } };
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}
console.log(`Each package.json now names ${url}. Commit the change.`);
