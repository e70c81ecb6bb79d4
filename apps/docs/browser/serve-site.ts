import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { ASTRO, cwd, under } from './astro.ts';

const BASE = '/some/project/';

/** Builds the site under a base path, as GitHub Pages would have it, and serves nothing outside that path. */
export default async function serveSite({ provide }) {
  // Astro moves its files into place, which it cannot do across disks.
  const root = join(cwd, 'node_modules/.browser-tests');
  execFileSync(process.execPath, [ASTRO, 'build', '--outDir', join(root, BASE)], under(BASE));
  const server = createServer(sirv(root)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  provide('site', `http://127.0.0.1:${server.address().port}${BASE}`);
  provide('built', pathToFileURL(join(root, BASE)).href);
  return () => {
    server.close();
    rmSync(root, { recursive: true });
  };
}
