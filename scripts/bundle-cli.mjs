// Bundles the command line into the file given. Most of a short run is Node loading code, and one minified script
// loads faster than the same code as modules.
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const outfile = resolve(process.argv[2]);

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

const { metafile } = await build({
  entryPoints: [inRepository('packages/cli/src/bin.ts')],
  outfile,
  tsconfig: inRepository('scripts/tsconfig.bundle.json'),
  bundle: true,
  minify: true,
  metafile: true,
  banner: { js: '#!/usr/bin/env node' },
  format: 'cjs',
  platform: 'node',
  target: 'es2023',
  // These are imported only by the runs that need them.
  external: ['chokidar', 'marked', 'tinyglobby'],
  plugins: [lazyYaml],
});

chmodSync(outfile, 0o755);

const libraries = Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/[^/]+/.exec(path) ?? []);
const licences = [...new Set(libraries)].map((folder) => {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return `${folder.split('/').at(-1)}\n\n${readFileSync(join(folder, name), 'utf8')}`;
});
writeFileSync(`${outfile}.LICENSE.txt`, licences.join('\n\n'));
