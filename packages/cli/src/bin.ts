#!/usr/bin/env node
import { main } from './main.js';

// A reader such as `head` may close the pipe before everything is written.
process.stdout.on('error', (fault: NodeJS.ErrnoException) => {
  if (fault.code !== 'EPIPE') console.error(`encumbrance: cannot write the output: ${fault.message}`);
  process.exit(fault.code === 'EPIPE' ? process.exitCode : 2);
});

main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
