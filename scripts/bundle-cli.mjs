// Bundles the command line into the file given. Most of a short run is Node loading code, and one minified script
// loads faster than the same code as modules. With --standalone it holds its libraries too, and needs nothing installed.
// Otherwise the file given is a small launcher, and the bundle is main.cjs beside it.
import { chmodSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licencesIn } from './licences.mjs';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const command = resolve(process.argv[2]);
const isStandalone = process.argv.includes('--standalone');
const outfile = isStandalone ? command : join(dirname(command), 'main.cjs');

const SHEBANG = '#!/usr/bin/env node';
/** From version 22.8, Node can keep compiled code between runs, but only for files that are loaded after this call. */
const LAUNCHER = `${SHEBANG}
require('node:module').enableCompileCache?.();
require('./main.cjs');
`;

/** Most runs read no YAML, so its parser is loaded on first use. */
const lazyYaml = {
  name: 'lazy-yaml',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^js-yaml$/ }, ({ path, namespace }) =>
      namespace === 'lazy' ? { external: true } : { path, namespace: 'lazy' },
    );
    onLoad({ filter: /./, namespace: 'lazy' }, () => ({
      contents: "export default new Proxy({}, { get: (_, name) => require('js-yaml')[name] });",
    }));
  },
};

/** Only the runs that need these libraries import them. */
const withoutLibraries = { external: ['chokidar', 'marked', 'tinyglobby'], plugins: [lazyYaml] };
/** fdir, which tinyglobby uses, reads `import.meta.url`. A CommonJS script has `__filename` instead. */
const withLibraries = { define: { 'import.meta.url': '__filename' }, banner: { js: SHEBANG } };

const { metafile } = await build({
  entryPoints: [inRepository('packages/cli/src/bin.ts')],
  outfile,
  tsconfig: inRepository('scripts/tsconfig.bundle.json'),
  bundle: true,
  minify: true,
  metafile: true,
  format: 'cjs',
  platform: 'node',
  target: 'es2023',
  ...(isStandalone ? withLibraries : withoutLibraries),
});

if (!isStandalone) writeFileSync(command, LAUNCHER);
chmodSync(command, 0o755);

writeFileSync(`${outfile}.LICENSE.txt`, licencesIn(metafile));
