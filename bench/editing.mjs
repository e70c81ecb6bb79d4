// What an editor asks of the editing service.
import { Workspace } from '@encumbrance/editing';
import { block, documentOf } from './documents.mjs';

const LINES_IN_VIEW = 60;

/** Every problem of a note, and the readings of a screenful. */
function answer(workspace, text) {
  workspace.set('open.md', text);
  const analysis = workspace.analyse('open.md', text);
  return [analysis.messages, analysis.readings(1, LINES_IN_VIEW)];
}

/** Reads a document that has not been seen. */
export function opening(text) {
  return answer(new Workspace(), text);
}

/** Gives a function that answers the next edit. Each types a new line in the first block, and moves all below it. */
export function typing(text, workspace = new Workspace()) {
  let edits = 0;
  answer(workspace, text);
  return () => answer(workspace, text.replace('\n* ', `\n* ${++edits} sp\n${'\n'.repeat(edits % 2)}* `));
}

/** As `typing`, in a note with a party whose members are in others. */
export function typingAmong(notes) {
  const workspace = new Workspace();
  for (let index = 1; index < notes; index++) workspace.set(`notes/${index}.md`, documentOf(1, index));
  return typing(
    `${block(0)}\n\`\`\`encumbrance\nsystem: 5e\nparty: Hero 0, Hero 3, Hero 7, Hero 11\n\`\`\`\n`,
    workspace,
  );
}

/** The greatest heap, in megabytes, in each of some runs of 1,000 edits. Each edit pastes ten new lines into a note. */
export function heapWhileTyping(runs) {
  const workspace = new Workspace();
  let coins = 0;
  const newLines = () => Array.from({ length: 10 }, () => `* ${++coins} sp`).join('\n');
  const edit = () => answer(workspace, block(0, 3).replace('\n* ', `\n${newLines()}\n* `));
  return Array.from({ length: runs }, () => {
    const samples = Array.from({ length: 20 }, () => {
      for (let count = 0; count < 50; count++) edit();
      globalThis.gc();
      return process.memoryUsage().heapUsed / 2 ** 20;
    });
    return Math.max(...samples);
  });
}
