import ignore, { type Ignore } from 'ignore';

/** Patterns, and the folder that they start from. Every folder's path here ends with a slash, unless it is empty. */
interface Patterns {
  folder: string;
  matcher: Ignore;
}

export interface SkipSources {
  /** The folder that is being read. It is never skipped itself, since the user asked for it. */
  root: string;
  /** The highest folder whose `.gitignore` counts. */
  top: string;
  gitignoreIn(folder: string): Promise<string | undefined>;
  /** The config file's `ignore`, and its folder. */
  globs: readonly string[];
  globsFolder: string;
}

/** Says which files in a folder `.gitignore` lists or the config's `ignore` matches. Paths have `/` between their parts. */
export class Skips {
  readonly #gitignores = new Map<string, Promise<Patterns[]>>();
  readonly #globs: Patterns[];

  constructor(private readonly sources: SkipSources) {
    const globs = sources.globs.flatMap((glob) => withoutBraces(glob.replace(/^(!?)\.\//, '$1/')));
    this.#globs = this.#patternsOf(sources.globsFolder, globs);
  }

  async has(path: string): Promise<boolean> {
    const gitignores = await this.#gitignoresFor(folderOf(path));
    return isListed(path, this.#globs) || isListed(path, gitignores);
  }

  /** Returns the `.gitignore` patterns that apply to a folder, innermost first. */
  #gitignoresFor(folder: string): Promise<Patterns[]> {
    const { top, gitignoreIn } = this.sources;
    const read = async (): Promise<Patterns[]> => [
      ...this.#patternsOf(folder, (await gitignoreIn(folder))?.replace(/^\ufeff/, '') ?? []),
      ...(folder.length > top.length ? await this.#gitignoresFor(folderOf(folder.slice(0, -1))) : []),
    ];
    const known = this.#gitignores.get(folder) ?? read();
    this.#gitignores.set(folder, known);
    return known;
  }

  /**
   * Loads a folder's patterns, leaving out any that would skip the whole root, as `_site/` would when `_site` itself is
   * being read.
   */
  #patternsOf(folder: string, lines: string | readonly string[]): Patterns[] {
    if (lines.length === 0) return [];
    const { root } = this.sources;
    const patterns = [{ folder, matcher: ignore({ ignorecase: false, allowRelativePaths: true }).add(lines) }];
    return root.length > folder.length && isListed(`${root}any note.md`, patterns) ? [] : patterns;
  }
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** As in git, the innermost patterns that match a file decide whether it is ignored. */
function isListed(path: string, all: readonly Patterns[]): boolean {
  const verdicts = all.flatMap(({ folder, matcher }) =>
    path.startsWith(folder) ? matcher.test(path.slice(folder.length)) : [],
  );
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** Expands braces, so `{drafts,old}/**` becomes two globs. The rest of the syntax is that of `.gitignore`. */
function withoutBraces(glob: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/.exec(glob) ?? [];
  return choices?.split(',').flatMap((choice) => withoutBraces(`${before}${choice}${after}`)) ?? [glob];
}
