// Finds the note that a link or a path names, as in `use: [[House rules]]` or `party: [[Rowan]]`.
import { quote } from '../basics/text.js';
import { START } from '../define/drafts.js';
import { type Message, unresolved, warning } from '../model/messages.js';
import { notePath } from '../model/note.js';
import { linkIn, nameKey } from '../settings/block-names.js';
import { allOf } from '../words/names.js';
import type { Header, Use } from './header.js';

/** The documents that have a name, or a block of that name. */
type Search = (name: string) => readonly Header[];

/** Parses `[[Folder/Note#Heading|shown]]`. For a plain name, all three parts are that name. */
export function readLink(typed: string): { path: string; note: string; shown: string } {
  const name = linkIn(typed);
  if (name === undefined) return { path: nameKey(typed), note: nameKey(typed), shown: typed };
  const path = pathKey(targetOf(name)).replace(/^(?:\.{0,2}\/)+/, '');
  return { path, note: path.split('/').at(-1) ?? '', shown: name.split(/[|/#]/).at(-1) ?? '' };
}

function targetOf(link: string): string {
  return link.replace(/\\?[#|].*/s, '').trim();
}

function pathKey(file: string): string {
  return nameKey(notePath(file));
}

export function isNoteAt(file: string, path: string): boolean {
  return path !== '' && `/${pathKey(file)}`.endsWith(`/${path}`);
}

/** Resolves the `.` and `..` in a path. */
function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of pathKey(path).split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/**
 * Returns the notes that a `use` could mean. A path is tried from the document's own folder first. A plain name matches
 * in any folder.
 */
export function notesUsedAs({ note, from }: Use, file: string, search: Search): readonly Header[] {
  const { path, note: name } = readLink(`[[${note}]]`);
  const all = search(name).filter(({ source }) => isNoteAt(source.file, name));
  const target = targetOf(note);
  const isPath = notePath(target) !== target || target.includes('/');
  const beside = from === 'options' ? [] : [`${file}/../${target}`];
  for (const whole of isPath ? [...beside, target] : []) {
    const exact = all.filter(({ source }) => normalised(source.file) === normalised(whole));
    if (exact.length > 0) return exact;
  }
  return /^\.\.?[/\\]/.test(target) ? [] : all.filter(({ source }) => isNoteAt(source.file, path));
}

/** The shortest link from one file that leads to another, and to no other note. */
export function linkBetween(file: string, target: string, search: Search): string {
  const parts = notePath(target).split('/');
  const endings = parts.map((_, index) => parts.slice(-1 - index).join('/'));
  const leadsThere = (note: string): boolean => {
    const found = notesUsedAs({ note, from: 'block' }, file, search);
    return found.length === 1 && found[0]?.source.file === target;
  };
  return `[[${endings.find(leadsThere) ?? target}]]`;
}

/** The warning for a `use` that finds no note, or several. */
export function unknownNote({ note, from }: Use, found: readonly Header[], hasOthers: boolean): Message {
  const subject = `${quote(`use: [[${note}]]`)}${from === 'block' ? '' : ` in the ${from === 'options' ? 'config' : from}`}`;
  const paths = found.map(({ source }) => source.file).sort();
  const files = allOf(paths.slice(0, 5));
  const absence = hasOthers
    ? 'finds no note of that name with a block or a definition in it. Check the name, and that the note is among the files being read and is not ignored.'
    : 'cannot be followed, since other pages are not searched here. Write the tables with “encumbrance render --write”, or define the items in the options.';
  const problem = found.length > 0 ? `could mean ${files}. Put the note's folder in the link.` : absence;
  return unresolved(warning('unknown-note', START, `${subject} ${problem}`));
}
