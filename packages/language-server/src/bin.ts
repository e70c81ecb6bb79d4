#!/usr/bin/env node
import { createConnection } from 'vscode-languageserver/node';
import { Server } from './server.js';

if (process.argv.includes('--stdio')) new Server(createConnection());
else {
  console.error(
    'Usage: encumbrance-language-server --stdio\nAn editor starts this, and speaks to it on standard input.',
  );
  process.exitCode = 2;
}
