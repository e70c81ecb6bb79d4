import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const MOST_LINKS = 40;

/** Where a write to `path` lands. Unlike `realpath`, this follows a link to a file that is not there yet. */
export function followLinks(path: string): string {
  let target = path;
  for (let links = 0; links < MOST_LINKS; links++) {
    if (!existsSync(dirname(target))) return resolve(target);
    target = join(realpathSync.native(dirname(target)), basename(target));
    if (descriptorOf(target) !== undefined || !lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink())
      return target;
    target = resolve(dirname(target), readlinkSync(target));
  }
  throw new Error('its links lead round in a circle');
}

/** Returns the file descriptor that a resolved path refers to, such as 1 for `/dev/stdout`. */
export function descriptorOf(target: string): number | undefined {
  const number = new RegExp(`^/(?:dev|proc/${process.pid})/fd/(\\d+)$`).exec(target)?.[1];
  return number === undefined ? undefined : Number(number);
}
