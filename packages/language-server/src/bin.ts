#!/usr/bin/env node
import { createConnection } from 'vscode-languageserver/node';
import { serve } from './server.js';

if (process.argv.includes('--stdio')) serve(createConnection());
else {
  console.error(
    'Usage: encumbrance-language-server --stdio\nAn editor starts this, and speaks to it on standard input.',
  );
  process.exitCode = 2;
}
