import type { EditorView } from '@codemirror/view';
import { importCharacter, isCharacterFile } from '@encumbrance/core/import';
import type { Opened } from '../files.ts';
import { addBlocks, sameSystem } from './additions.ts';
import type { ListControls } from './list-controls.ts';
import { loneBlockIn } from './pasting.ts';
import { fenced, layoutOf, workOut } from './workings.ts';

type Taken = { text: string; news: string[]; isCharacter: boolean } | { problem: string };

function take(file: Opened): Taken {
  if ('problem' in file) return file;
  const text = file.text.replace(/^\ufeff/, '');
  if (!/\.json$/i.test(file.name) && !isCharacterFile(text)) {
    return { text, news: [`Opened “${file.name}”.`], isCharacter: false };
  }
  const outcome = importCharacter(text);
  if (!outcome.ok) return { problem: `“${file.name}” was not imported. ${outcome.reason}` };
  return {
    text: outcome.text,
    news: [`Imported ${outcome.name ?? 'a character'}.`, ...outcome.notes],
    isCharacter: true,
  };
}

/**
 * Adds imported characters to the open party, if there is one. Otherwise the files become a new list, so that nothing
 * is overwritten.
 */
export function openFiles(files: readonly Opened[], editor: EditorView, listControls: ListControls): void {
  const all = files.map(take);
  const taken = all.flatMap((each) => ('text' in each ? each : []));
  const news = taken.flatMap((each) => each.news);
  const workings = workOut(editor.state.doc.toString());
  const joinsParty = workings.sources.length > 1 && taken.every(({ isCharacter }) => isCharacter);
  const systemLine = sameSystem(workings, joinsParty ? 'this list' : 'a new list');
  const texts = taken.map(({ text, isCharacter }) => (isCharacter ? systemLine : '') + text.replace(/\r\n?/g, '\n'));
  if (taken.length > 0 && joinsParty) {
    addBlocks(editor, texts);
    listControls.tell([...news, 'Added at the end of this list.'].join(' '));
  } else if (taken.length > 0) {
    const blocks = texts.map((text) => (texts.length === 1 || layoutOf(text).isFenced ? text : fenced(text)));
    const text = blocks.join('\n');
    // Remove the fence from a downloaded list, so that the author can type more at its end.
    listControls.openNew(loneBlockIn(text) ?? text, ...news);
    listControls.edit(editor.state.doc.toString());
  }
  const problems = all.flatMap((each) => ('problem' in each ? each.problem : []));
  if (problems.length > 0) listControls.warn(problems.join(' '));
}

/** Imports a pasted character file, as if it had been dropped. Returns false if the pasted text is anything else. */
export function openPasted({ clipboardData }: ClipboardEvent, editor: EditorView, listControls: ListControls): boolean {
  const text = clipboardData?.getData('text/plain') ?? '';
  if (!isCharacterFile(text)) return false;
  openFiles([{ name: 'Pasted text', text }], editor, listControls);
  return true;
}
