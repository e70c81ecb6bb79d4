// Writing the tables into a brew, against the Homebrewery's own work to show that brew.
import { rewrite } from '@encumbrance/document';
import { Marked } from 'marked';
import definitionLists from 'marked-definition-lists';
import extendedTables from 'marked-extended-tables';
import subSuperText from 'marked-subsuper-text';
import { markedVariables } from 'marked-variables';
import { DOCUMENTS } from '../documents.mjs';
import { forEachRound, inTurn, milliseconds, report } from '../measure.mjs';

const [BLOCKS, ROUNDS] = [500, 5];

const homebrewery = new Marked(markedVariables(), definitionLists(), subSuperText(), extendedTables());

for (const [kind, make] of DOCUMENTS) {
  // The Homebrewery renders a page at a time.
  const pages = rewrite(make(BLOCKS)).text.split(/(?=^## Chapter \d*[05]$)/m);
  const brews = forEachRound(ROUNDS, (round) => make(BLOCKS, (round + 1) * BLOCKS));
  const times = inTurn(
    milliseconds,
    ROUNDS,
    (round) => rewrite(brews[round]),
    () => pages.map((page) => homebrewery.parse(page)),
  );
  report(`Rewriting a brew, ${kind}`, 'Rendering it as the Homebrewery does', times, 1.3);
}
