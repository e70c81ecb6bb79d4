import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

const SCRIPT = new URL('../../../scripts/write-downloads.mjs', import.meta.url);

function writeDownloads(site: URL): void {
  const paths = [SCRIPT, new URL('downloads', site)].map((url) => fileURLToPath(url));
  execFileSync(process.execPath, paths, { stdio: 'inherit' });
}

/** Adds the editors' plugins and the command to the site, under `downloads/`. */
export const downloads: AstroIntegration = {
  name: 'downloads',
  hooks: {
    'astro:config:setup'({ command, config }): void {
      if (command === 'dev') writeDownloads(config.publicDir);
    },
    'astro:build:done': ({ dir }): void => writeDownloads(dir),
  },
};
