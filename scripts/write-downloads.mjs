// Writes what the site offers for download into the folder given. The workspace must be built first.
import { execFileSync, execSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = resolve(process.argv[2]);
const NOTICES = ['LICENSE', 'NOTICE.md'].map(inRepository);

function writeExtension() {
  execSync(`npm run -s vsix -- "${join(folder, 'encumbrance.vsix')}"`, { cwd: inRepository('apps/vscode') });
}

/** Obsidian needs the plugin's files in a folder that is named after its id. */
function writePlugin() {
  const built = inRepository('apps/obsidian/dist');
  const files = Object.fromEntries(readdirSync(built).map((name) => [name, readFileSync(join(built, name))]));
  writeFileSync(join(folder, 'encumbrance-obsidian.zip'), zipSync({ encumbrance: files }));
}

/** The script is downloaded on its own, so its licences and credits are appended to it. */
function writeCommand() {
  const script = join(folder, 'encumbrance.cjs');
  const licences = `${script}.LICENSE.txt`;
  execFileSync(process.execPath, [inRepository('scripts/bundle-cli.mjs'), script, '--standalone']);
  const notices = [...NOTICES, licences].map((path) => readFileSync(path, 'utf8')).join('\n\n');
  appendFileSync(script, `\n/*\n${notices.replaceAll('*/', '* /')}*/\n`);
  rmSync(licences);
}

mkdirSync(folder, { recursive: true });
writeExtension();
writePlugin();
writeCommand();
