// The editing service, which the language server, the editor extensions and the playground call.
import { analyse } from '@encumbrance/editing';
import { typingBeside } from '../campaign.mjs';
import { documentOf, documentWithoutRepeats } from '../documents.mjs';
import { heapWhileTyping, opening, typing, typingAmong } from '../editing.mjs';
import { forEachRound, inTurn, milliseconds, report } from '../measure.mjs';
import { fixesOf, longBlock, readingOf } from '../tidy.mjs';

const unseen = forEachRound(9, (round) => documentOf(200, round * 200));
const editing = inTurn(milliseconds, 9, typing(documentOf(200, 300_000)), (round) => opening(unseen[round]));
report('An edit in 200 blocks', 'Opening such a note', editing, 0.33);

const among = inTurn(milliseconds, 101, typingAmong(2000), typingAmong(20));
report('An edit to a party among 2,000 notes', 'Among 20', among, 1.5);

const beside = inTurn(milliseconds, 101, typingBeside(200, true), typingBeside(200, false));
report('An edit beside 200 figures from another file', 'Beside none', beside, 2);

const long = longBlock(1);
const fixing = inTurn(milliseconds, 51, fixesOf(long), readingOf(long));
report('The fixes for one line of 100', 'Reading the block', fixing, 20);

/** What the playground asks for after each edit: every problem, and what each word was read as. */
function playground(text) {
  const analysis = analyse(text);
  return [analysis.messages, analysis.blocks.map((_, index) => analysis.annotations(index))];
}

for (const [size, blocks, rounds] of [
  ['one new block', 1, 101],
  ['30 new blocks', 30, 9],
]) {
  const [texts, others] = [0, 1].map(() => forEachRound(rounds, (round) => documentWithoutRepeats(blocks, round)));
  const times = inTurn(
    milliseconds,
    rounds,
    (round) => playground(texts[round]),
    (round) => analyse(others[round]).messages,
  );
  report(`The playground's analysis of ${size}`, 'Finding only the problems', times);
}

// Until the reader's cache of lines is full, each new line adds to the heap.
const heaps = heapWhileTyping(5);
const peaks = [[heaps.at(-1)], [Math.max(...heaps.slice(0, -1))]];
report('The heap over 10,000 new lines', 'Its peak in the 40,000 before', peaks, 1.02, 'MB');
