// Writes a tarball of each built package to `tarballs/`, or to the folder given.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(process.argv[2] ?? 'tarballs');
const tarballs = () => readdirSync(folder).filter((name) => name.endsWith('.tgz'));

mkdirSync(folder, { recursive: true });
// The tarballs are installed all together, so none of an older version may stay.
for (const name of tarballs()) if (name.includes('encumbrance-')) rmSync(join(folder, name));
execSync(`npm run -s pnpm -- --filter "./packages/*" pack --pack-destination "${folder}"`, {
  stdio: ['ignore', 'pipe', 'inherit'],
});
for (const name of tarballs()) console.log(join(folder, name));
