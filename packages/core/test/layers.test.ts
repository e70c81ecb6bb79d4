// Each of core's folders imports only those before it, and no package has an import circle. Types count too.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const LAYERS =
  'basics catalogue model read settings sheets properties words systems score write party view define blocks index.ts import';
const STAGES = `tokens english lines names grammar resolve layout leftovers audit gather reading.ts recall.ts outline.ts`;

const root = fileURLToPath(new URL('../../../', import.meta.url));

/** Each relative import in a folder of the repository, as `[from, to]`. */
function importsIn(folder) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      [...readFileSync(join(root, folder, file), 'utf8').matchAll(/(?:from|import) '(\.[^']+)\.[jt]s'/g)].map(
        ([, path]) => [file, `${join(dirname(file), path)}.ts`],
      ),
    );
}

const imports = importsIn('packages/core/src');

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

/** Each import circle among the TypeScript files of a folder, as the files in it. */
function circlesIn(folder) {
  const graph = importsIn(folder);
  const finished = new Set();
  function visit(file, path) {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' → ')];
    if (finished.has(file)) return [];
    const circles = graph.filter(([from]) => from === file).flatMap(([, to]) => visit(to, [...path, file]));
    finished.add(file);
    return circles;
  }
  return graph.flatMap(([file]) => visit(file, []));
}

const sourceFolders = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name, 'src')))
  .filter((folder) => existsSync(join(root, folder)));

test.each(sourceFolders)('%s has no import circles', (folder) => {
  expect(circlesIn(folder)).toEqual([]);
});
