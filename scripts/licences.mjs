import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of each library in a bundle, from esbuild's metafile. */
export function licencesIn({ inputs }) {
  const libraries = Object.keys(inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const licences = [...new Set(libraries)].map((folder) => {
    const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${folder.split('/').at(-1)}\n\n${readFileSync(join(folder, name), 'utf8')}`;
  });
  return licences.join('\n\n');
}
