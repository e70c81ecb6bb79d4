import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

/** What npm and Vitest add to the environment, which a user's shell would not have. */
const ADDED =
  /^(?:npm_(?:package|lifecycle|command|config_(?:local_prefix|loglevel|user_agent))|VITEST|NODE_(?:ENV|PATH)$|(?:TEST|MODE|DEV|PROD|SSR|BASE_URL)$)/;

/** A folder in which to run commands as a user would, with none of the checkout's programs on PATH. */
export class Project {
  readonly folder: string;
  readonly #env: NodeJS.ProcessEnv;

  /** `bin` goes first on PATH. */
  constructor(folder: string, bin?: string) {
    mkdirSync(folder, { recursive: true });
    const path = (process.env.PATH ?? '').split(delimiter).filter((each) => !each.includes('node_modules'));
    this.folder = folder;
    this.#env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED.test(name))),
      PATH: [...(bin ? [bin] : []), join(folder, 'node_modules/.bin'), ...path].join(delimiter),
      ASTRO_TELEMETRY_DISABLED: '1',
      TURBO_TELEMETRY_DISABLED: '1',
      NO_UPDATE_NOTIFIER: '1',
    };
  }

  copy(from: string, to = '.'): void {
    cpSync(join(checkout, from), join(this.folder, to), { recursive: true });
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
  }

  read(name: string): string {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  /** Gives a command's standard output, or rejects with all that it printed. */
  run(command: string, ...args: string[]): Promise<string> {
    return new Promise((resolve, reject) => {
      execFile(command, args, { cwd: this.folder, env: this.#env, maxBuffer: 2 ** 26 }, (fault, stdout) => {
        if (fault) reject(new Error(stripVTControlCharacters(`${fault.message}\n${stdout}`)));
        else resolve(stdout);
      });
    });
  }

  async install(...packages: string[]): Promise<void> {
    await this.run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  }
}
