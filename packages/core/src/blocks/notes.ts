// A rider or a member that is named by its note, as in `[[Rowan]]`.
import { notePath } from '../model/note.js';
import { linkIn, nameKey } from '../settings/block-names.js';
import { mayCarry } from '../sheets/carrier.js';
import type { Address, Page } from './directory.js';

/** The parts of `[[Folder/Note#Heading|shown]]`. A plain name is all of them. */
export function readLink(typed: string): { path: string; note: string; shown: string } {
  const name = linkIn(typed);
  if (name === undefined) return { path: nameKey(typed), note: nameKey(typed), shown: typed };
  const path = nameKey(notePath(name.replace(/\\?[#|].*/s, '').trim())).replace(/^(?:\.{0,2}\/)+/, '');
  return { path, note: path.split('/').at(-1) ?? '', shown: name.split(/[|/#]/).at(-1) ?? '' };
}

export function isNoteAt(file: string, path: string): boolean {
  return path !== '' && `/${nameKey(notePath(file))}`.endsWith(`/${path}`);
}

/** The blocks of a note that are people with a score or a capacity. A note with no such person may be a beast's. */
export function charactersOf(page: Page): Address[] {
  const carriers = page.source.blocks
    .map((_, index) => ({ index, settings: page.document.settingsOf(index) }))
    .filter(({ settings }) => mayCarry({ settings }) && !(settings.party && page.shared.defaults.has('strength')));
  const people = carriers.filter(({ settings }) => !settings.character.traits.has('quadruped'));
  return (people.length > 0 ? people : carriers).map(({ index }) => ({ page, index }));
}
