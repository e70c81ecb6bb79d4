// Markdown to HTML with each plugin, against the same engine without it.
import { createRequire } from 'node:module';
import { rewrite } from '@encumbrance/document';
import { Marked } from 'marked';
import rehypeStringify from 'rehype-stringify';
import remarkEncumbrance from 'remark-encumbrance';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import markdownItEncumbrance from '../../packages/markdown-it-encumbrance/dist/index.js';
import markedEncumbrance from '../../packages/marked-encumbrance/dist/index.js';
import { DOCUMENTS, documentWithoutRepeats } from '../documents.mjs';
import { forEachRound, inRepository, inTurn, milliseconds, report } from '../measure.mjs';

const markdownIt = createRequire(inRepository('packages/markdown-it-encumbrance/'))('markdown-it');

const [BLOCKS, ROUNDS] = [200, 5];
let first = 0;

/** A new document for each round. */
function documentsFrom(make) {
  return forEachRound(ROUNDS, () => {
    first += BLOCKS;
    return make(BLOCKS, first);
  });
}

const remark = (plugins, text) =>
  unified().use(remarkParse).use(remarkGfm).use(plugins).use(remarkRehype).use(rehypeStringify).processSync(text);

for (const [kind, make] of DOCUMENTS) {
  const texts = documentsFrom(make);
  const byHand = rewrite(make(BLOCKS, 50_000), { to: 'markdown' }).text;
  const [plugin, asCode, asTables] = inTurn(
    milliseconds,
    ROUNDS,
    (round) => remark([remarkEncumbrance], texts[round]),
    (round) => remark([], texts[round]),
    () => remark([], byHand),
  );
  report(`remark, ${kind}`, 'Blocks left as code', [plugin, asCode], 1.25);
  report(`remark, ${kind}`, 'Tables written by hand', [plugin, asTables], 0.65);
}

for (const [engine, withPlugin] of [
  ['markdown-it', (text) => markdownIt().use(markdownItEncumbrance).render(text)],
  ['marked', (text) => new Marked(markedEncumbrance()).parse(text)],
]) {
  const [texts, others] = [documentsFrom(documentWithoutRepeats), documentsFrom(documentWithoutRepeats)];
  const times = inTurn(
    milliseconds,
    ROUNDS,
    (round) => withPlugin(texts[round]),
    (round) => rewrite(others[round], { to: 'markdown' }),
  );
  report(`${engine}, no repeated lines`, 'Writing the tables as Markdown', times);
}
