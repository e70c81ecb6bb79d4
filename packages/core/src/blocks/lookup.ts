import { firstFew, quote } from '../basics/text.js';
import { adviceOnName, isEveryone, nameKey, splitNames } from '../settings/block-names.js';
import type { Directory } from './directory.js';
import { readLink } from './notes.js';
import type { Address, Page } from './page.js';

export type Role = 'rider' | 'member';

/** The names in a `rider` or a `party`. Other documents are opened only for a name that this one lacks. */
export function blockNamesIn(text: string, page: Page, directory: Directory): string[] {
  const isOwn = (name: string): boolean => page.named(name).length > 0;
  const names = splitNames(text, isOwn);
  return names.every(isOwn) ? names : splitNames(text, (name) => directory.find(name, page).length > 0);
}

/** Whether the text after `party:` names blocks. If not, the line is just a field of a character sheet. */
export function namesBlocks(text: string, page: Page, directory: Directory): boolean {
  if (isEveryone(text)) return page.source.blocks.length > 1;
  // In a note called Wanderers, a sheet's `Party: Wanderers` does not name that note's own blocks.
  const isBlock = (name: string): boolean =>
    directory
      .find(name, page)
      .some(
        (address) =>
          address.page !== page || page.named(readLink(name).shown).length > 0 || page.named(name).length > 0,
      );
  return blockNamesIn(text, page, directory).some(isBlock);
}

/** Finds the block for each name. `refuse` is called for a name that matches no block, or several. */
export function lookUpBlocks(
  text: string,
  role: Role,
  page: Page,
  directory: Directory,
  refuse: (reason: string) => void,
): Address[] {
  return blockNamesIn(text, page, directory).flatMap((name) => {
    const found = directory.find(name, page);
    if (found.length === 1) return found;
    const files = [...new Set(found.map((address) => address.page.source.file))];
    const where =
      found[0]?.page === page ? '' : `, in ${firstFew(files, 5).replace(/, (?=[^,]*$)(?!.* more$)/, ' and ')}`;
    const areNamesakes = found.every(
      ({ page: { header }, index }) => nameKey(header.names[index] ?? '') === nameKey(name),
    );
    if (found.length === 0) refuse(missing(name, role, page, directory));
    else if (areNamesakes)
      refuse(`Several blocks are named ${quote(name)}${where}, so the ${role} is unclear. Give them different names.`);
    else
      refuse(`${quote(name)} matches several characters${where}, so the ${role} is unclear. Use one block's “name”.`);
    return [];
  });
}

/** Returns the message for a name that matches no block. It says where we looked. */
export function missing(name: string, role: Role, page: Page, directory: Directory): string {
  const [note] = directory.notesAt(name);
  if (note)
    return `No block is named ${quote(name)}, and ${note.source.file} has no character. Give its block a “strength”, or that “name”.`;
  const names = page.header.names.filter((known) => known !== undefined);
  const advice = adviceOnName(name, names, `the ${role}'s block`, directory.hasOthers);
  return directory.hasOthers
    ? `No block in this document or the other inputs is named ${quote(name)}. ${advice}`
    : `No block in this document is named ${quote(name)}, and other pages are not searched. ${advice}`;
}
