// Each folder imports only those before it, types included.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const LAYERS =
  'basics catalogue model read settings sheets properties words systems score write party view define blocks index.ts import';
const STAGES = `tokens english lines names grammar resolve layout leftovers audit gather reading.ts recall.ts outline.ts`;

const source = fileURLToPath(new URL('../src/', import.meta.url));
const imports = readdirSync(source, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    [...readFileSync(join(source, file), 'utf8').matchAll(/from '(\.[^']+)\.js'/g)].map(([, path]) => [
      file,
      `${join(dirname(file), path)}.ts`,
    ]),
  );

/** The imports within a folder that run against the order of its parts, or touch a part that is not in it. */
function backwards(folder, order) {
  const rankOf = (file) => order.split(/\s+/).indexOf(file.slice(folder.length).split('/')[0]);
  return imports
    .filter((files) => files.every((file) => file.startsWith(folder)))
    .filter(([from, to]) => rankOf(to) < 0 || rankOf(to) > rankOf(from))
    .map((files) => files.join(' → '));
}

test("core's layers run one way", () => {
  expect(imports.length).toBeGreaterThan(500);
  expect(backwards('', LAYERS)).toEqual([]);
});

test("the reader's stages run one way", () => {
  expect(backwards('read/', STAGES)).toEqual([]);
});
