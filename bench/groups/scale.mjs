// Ten times the input should take about ten times the time and memory.
import { inspect, rewrite } from '@encumbrance/document';
import * as campaign from '../campaign.mjs';
import { block, documentOf } from '../documents.mjs';
import { forEachRound, inTurn, megabytes, milliseconds, report } from '../measure.mjs';

const [ROUNDS, TARGET] = [3, 12];

for (const [work, against, make, copies] of [
  ['2,000 blocks', '200 blocks', (times, seed) => documentOf(200 * times, seed * 10_000), 1],
  // One small result is lost in the heap's noise, so several are held.
  ['9,000 lines in a block', '900 lines', (times, seed) => block(2 + seed * 4, 900 * times), 5],
]) {
  const [large, small] = [10, 1].map((times) => forEachRound(ROUNDS, (round) => make(times, round * 20 + times)));
  const rewriting = [large, small].map((texts) => (round) => rewrite(texts[round]));
  report(`${work}, time`, against, inTurn(milliseconds, ROUNDS, ...rewriting), TARGET);
  const held = (text) => megabytes(() => Array.from({ length: copies }, () => inspect(text))) / copies;
  report(`${work}, memory`, against, inTurn(held, 1, large[0], small[0]), TARGET, 'MB');
}

for (const [things, make, count] of [
  ['notes that use one note of rules', campaign.notes, 50],
  ['notes that each use the one before', campaign.chain, 50],
  ['definitions used by 20 notes', campaign.usedDefinitions, 300],
  ['figures from another file', campaign.figuresFromAnother, 80],
]) {
  const times = inTurn(milliseconds, ROUNDS, make(count * 10), make(count));
  report(`${(count * 10).toLocaleString('en')} ${things}`, count, times, TARGET);
}
