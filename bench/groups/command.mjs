// The command line, as whole processes.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { block, documentWithoutRepeats } from '../documents.mjs';
import { inRepository, inTurn, processMilliseconds, report } from '../measure.mjs';
import { writeParties } from '../party.mjs';
import { writeNotes } from '../tidy.mjs';

const folder = mkdtempSync(join(tmpdir(), 'encumbrance-bench-'));
const command = (...args) => [inRepository('packages/cli/dist/bin.cjs'), ...args];
const race = (rounds, ...runs) => inTurn((args) => processMilliseconds(args, folder), rounds, ...runs);

try {
  writeFileSync(join(folder, 'one.md'), block(0));
  report('`render` on one block', '`node -e 0`', race(21, command('render', 'one.md'), ['-e', '0']), 4);

  writeFileSync(join(folder, 'many.md'), documentWithoutRepeats(100));
  const manyAndOne = race(3, command('render', 'many.md'), command('render', 'one.md'));
  report('`render` on 100 blocks, no repeated lines', 'One block', manyAndOne);

  for (const { system, withHaul, without } of writeParties(folder)) {
    const times = race(3, command('render', withHaul), command('render', without));
    report(`\`render\` on a party with a haul, \`${system}\``, 'The party with no haul', times, 3);
  }

  writeNotes(folder);
  report('`tidy` on 100 notes', '`check`', race(3, command('tidy', 'notes'), command('check', 'notes')), 4);
} finally {
  rmSync(folder, { recursive: true });
}
