import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const BASE = '/some/project/';
/** Vitest sets these for itself, and Astro would take them for its own. */
const VITEST_VARIABLES = ['BASE_URL', 'DEV', 'MODE', 'NODE_ENV', 'PROD', 'SSR'];

/** Builds the site under a base path, as GitHub Pages would have it, and serves nothing outside that path. */
export default async function serveSite({ provide }) {
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  // Astro moves its files into place, which it cannot do across disks.
  const root = join(cwd, 'node_modules/.browser-tests');
  execFileSync(process.execPath, ['node_modules/astro/astro.js', 'build', '--outDir', join(root, BASE)], {
    cwd,
    env: { ...process.env, ...Object.fromEntries(VITEST_VARIABLES.map((name) => [name, undefined])), DOCS_BASE: BASE },
  });
  const server = createServer(sirv(root)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  provide('site', `http://127.0.0.1:${server.address().port}${BASE}`);
  return () => {
    server.close();
    rmSync(root, { recursive: true });
  };
}
