import { isolateHistory } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import { builtInSystems } from '@encumbrance/core';
import type { EditorBlock } from './editor-block.ts';
import { settingLine } from './setting-line.ts';
import { asDocument, fenced, type Workings } from './workings.ts';

/** Selects placeholder text for the author to type over. It uses the last occurrence that starts at or before `end`. */
export function select(editor: EditorView, example: string, end = Infinity): void {
  const anchor = editor.state.doc.toString().lastIndexOf(example, end);
  editor.focus();
  editor.dispatch({
    selection: { anchor, head: anchor + example.length },
    effects: EditorView.scrollIntoView(anchor),
  });
}

/** Inserts text as a single undo step. */
function insert(editor: EditorView, changes: { from: number; to?: number; insert: string }, example: string): void {
  editor.dispatch({ changes, annotations: isolateHistory.of('full') });
  select(editor, example, changes.from + changes.insert.length - example.length);
}

export function addStrength(editor: EditorView, source: EditorBlock): void {
  insert(editor, settingLine(editor.state.doc, source, 'strength: 10'), '10');
}

/** Adds blocks to the editor. If it holds a list with no fences, that list is fenced first. */
export function addBlocks(editor: EditorView, texts: readonly string[], example = ''): void {
  const { doc } = editor.state;
  const before = doc.toString().trim() === '' ? '' : `${asDocument(doc.toString()).trimEnd()}\n\n`;
  insert(editor, { from: 0, to: doc.length, insert: before + texts.map(fenced).join('\n') }, example);
}

/** The systems in use, so that a new block is counted as the others are. */
function systemsIn({ blocks }: Workings): string[] {
  return blocks.find(({ results }) => results?.length)?.results?.map(({ system }) => system) ?? [];
}

/** Returns the `system` line that matches the open list. A new list cannot use the systems that this one defines. */
export function sameSystem(workings: Workings, place: 'this list' | 'a new list'): string {
  const isKnown = (system: string): boolean => place === 'this list' || builtInSystems.some(({ id }) => id === system);
  const systems = systemsIn(workings).filter(isKnown);
  return systems.length > 0 ? `system: ${systems.join(', ')}\n` : '';
}

export function blankCharacter(name: string, systemLine: string): string {
  return `name: ${name}\n${systemLine}strength: 10\nspeed: 30 ft\n\n`;
}

/** `Beast 1`, or the first such name that no block has yet. */
function unusedName(kind: string, { blocks }: Workings): string {
  const taken = new Set(blocks.map(({ name }) => name?.toLowerCase()));
  let number = 1;
  while (taken.has(`${kind} ${number}`.toLowerCase())) number++;
  return `${kind} ${number}`;
}

export function addCharacter(editor: EditorView, workings: Workings): void {
  const name = unusedName('Character', workings);
  addBlocks(editor, [blankCharacter(name, sameSystem(workings, 'this list'))], name);
}

/** A beast needs no Strength or speed, since its race gives both. */
export function addBeast(editor: EditorView, workings: Workings): void {
  const name = unusedName('Beast', workings);
  addBlocks(editor, [`name: ${name}\n${sameSystem(workings, 'this list')}race: mule\n\n`], 'mule');
}

export function addHaul(editor: EditorView, workings: Workings): void {
  addBlocks(editor, [`name: The haul\nparty: all\n${sameSystem(workings, 'this list')}\n1,000 gp`], '1,000 gp');
}
