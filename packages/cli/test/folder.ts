import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

export const BIN = fileURLToPath(new URL('../dist/bin.cjs', import.meta.url));
const root = mkdtempSync(join(tmpdir(), 'encumbrance-cli-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));
// The command keeps its record of what it wrote here.
process.env.XDG_STATE_HOME = join(root, 'state');
// Otherwise every problem would be printed twice when the tests themselves run there.
delete process.env.GITHUB_ACTIONS;

export const IN_PLACE = '--to homebrewery --write';
export const block = (list) => `\`\`\`encumbrance\n${list}\n\`\`\`\n`;
export const GOOD = `# Party\n\n${block('name: Ada\nsystem: 5e\nstrength: 10\nTorch x5')}\n[gold]: 50 gp\n`;
export const WARNED = block('system: 5e\n- Zorblax');
export const WRONG = block('Torch\nstrength: high');

/** A new folder with these files, in which the built command runs. */
export function folder(files = {}, env = {}) {
  const cwd = mkdtempSync(join(root, 'case-'));
  const path = (name) => join(cwd, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  const start = (line, below = '.') => {
    const child = spawn(process.execPath, [BIN, ...line.split(' ').filter(Boolean)], {
      cwd: path(below),
      env: { ...process.env, ...env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    return { child, output };
  };
  const run = async (line, input = '', below = '.') => {
    const { child, output } = start(line, below);
    // The command may stop reading early.
    child.stdin.on('error', () => {}).end(input);
    const [code] = await once(child, 'close');
    expect(output.stderr).not.toMatch(/^\s+at |node:internal|unexpected fault/m);
    return { code, ...output };
  };
  return { path, write, start, run, read: (name) => readFileSync(path(name), 'utf8') };
}

export const totals = ({ stdout }) => JSON.parse(stdout).blocks.map(({ results }) => results?.[0]?.total);
