import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { calculate } from '../src/index.js';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function heap() {
  collect();
  return process.memoryUsage().heapUsed;
}

test('a remembered line does not keep the items of its document', () => {
  const items = Array.from({ length: 300 }, (_, index) => ({ name: `Widget mark ${index}`, weight: 1 }));
  const before = heap();
  for (let note = 1; note <= 400; note++) calculate(`${note} torches`, { system: '5e', items: [...items] });
  expect(heap() - before).toBeLessThan(20e6);
});
