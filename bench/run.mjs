// Runs the benchmark, or the groups that are named: npm run bench -- [--cpu] [GROUP…]
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const GROUPS = ['plugins', 'rewrite', 'command', 'editors', 'definitions', 'scale', 'size'];

const { values, positionals } = parseArgs({ options: { cpu: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !GROUPS.includes(name));
if (unknown) {
  console.error(`There is no group called “${unknown}”. The groups are ${GROUPS.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${values.cpu ? 'CPU' : 'elapsed'} time`);
for (const group of positionals.length > 0 ? positionals : GROUPS) {
  console.log(`\n## ${group}\n\n| Work | Against | Measured | Ratio | Target |\n| --- | --- | --- | --: | --- |`);
  // Each group has its own process, so its figures are the same alone as after the others.
  const script = fileURLToPath(new URL(`groups/${group}.mjs`, import.meta.url));
  const args = ['--expose-gc', script, ...(values.cpu ? ['--cpu'] : [])];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
