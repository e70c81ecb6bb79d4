import fs, { existsSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { Skips } from '@encumbrance/document';

/** The config's `ignore`, and the folder that its globs start from. */
export interface Ignored {
  ignore: readonly string[];
  folder: string;
}

const slashed = (path: string): string => resolve(path).replaceAll(sep, '/');
const asFolder = (path: string): string => slashed(path).replace(/\/?$/, '/');

/** Returns a function that says whether a file under `root` is skipped. */
export function skipsUnder(root: string, { ignore, folder }: Ignored): (path: string) => Promise<boolean> {
  // Outside a repository, the config's folder or the working folder is used as the repository's root.
  const top = repositoryOf(resolve(root)) ?? [folder, '.'].find((each) => asFolder(root).startsWith(asFolder(each)));
  const skips = new Skips({
    root: asFolder(root),
    top: asFolder(top ?? root),
    // `fs.promises` is loaded on first use, whereas importing it would slow every run.
    gitignoreIn: (at) => fs.promises.readFile(join(at, '.gitignore'), 'utf8').catch(() => undefined),
    globs: ignore,
    globsFolder: asFolder(folder),
  });
  return (path) => skips.has(slashed(path));
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return folder === dirname(folder) ? undefined : repositoryOf(dirname(folder));
}
