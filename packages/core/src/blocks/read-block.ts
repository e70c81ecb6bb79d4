import { quote } from '../basics/text.js';
import { overLimit } from '../model/limits.js';
import { unresolved, warning } from '../model/messages.js';
import type { MemberNames } from '../read/lines/members.js';
import { isEveryone } from '../settings/block-names.js';
import { mayCarry, type Sheet } from '../sheets/carrier.js';
import type { Directory } from './directory.js';
import { isTooLong } from './header.js';
import { blockNamesIn, missing, namesBlocks } from './lookup.js';
import type { Address, Page } from './page.js';

/** Reads a block. `settings.party` is set only if the block really is a party. */
export function readBlock(address: Address, directory: Directory, members?: MemberNames): Sheet {
  return address.page.withUseProblems(readAsPartyOrNot(address, directory, members), address.index);
}

function readAsPartyOrNot({ page, index }: Address, directory: Directory, members?: MemberNames): Sheet {
  let field: string | undefined;
  const sheet = page.document.read(index, (names) => {
    if (namesBlocks(names, page, directory)) return true;
    field = names;
    return false;
  });
  const block = page.source.blocks[index];
  if (block && isTooLong(block))
    return { ...sheet, source: block.text, messages: [overLimit('characters', { line: sheet.line + 1, column: 1 })] };
  // A record of an applied haul does not depend on other blocks, so do not look up its members.
  if (sheet.settings.applied) return page.document.readHaul(index);
  if (field !== undefined) warnOfUnknownParty(sheet, field, page, directory);
  const checked = checkParty(sheet, page, directory);
  // We have only now learnt that this is a haul. Things under a place label still count in a haul, so it may need
  // reading again.
  const differs = checked.settings.party !== undefined && sheet.inventory.notCarried.length + sheet.messages.length > 0;
  return differs || members ? checkParty(page.document.readHaul(index, members), page, directory) : checked;
}

/**
 * Removes the `party` setting if it names no blocks, or is a default that does not suit this block. A `party:` line is
 * checked as it is read, but a setting from a fence, an object or the defaults is not.
 */
export function checkParty(sheet: Sheet, page: Page, directory: Directory): Sheet {
  const { settings, messages } = sheet;
  if (settings.party === undefined) return sheet;
  const { defaults } = page.shared;
  const isForOthers = defaults.get('party')?.text === settings.party && (mayCarry(sheet) || sheet.onlyDefines);
  if (isForOthers || !namesBlocks(settings.party, page, directory)) {
    if (!isForOthers) warnOfUnknownParty(sheet, settings.party, page, directory);
    return { ...sheet, settings: { ...settings, party: undefined } };
  }
  if (settings.character.strength !== undefined && !defaults.has('strength')) {
    const reason =
      '“party” names other blocks, so the items here are a haul and this Strength is not used. If this block is a character, remove its “party” line.';
    messages.push(warning('invalid-party', settings.positionOf('party'), reason));
  }
  return sheet;
}

/**
 * Warns that `party:` names no block. A character's block gets no warning unless it has `allow`, since the line may be
 * a field of a pasted sheet.
 */
function warnOfUnknownParty(sheet: Sheet, text: string, page: Page, directory: Directory): void {
  const { settings, inventory, source, messages } = sheet;
  const index = source.split('\n').findIndex((line) => /party\W*:/i.test(line));
  const at = index < 0 ? settings.positionOf('party') : { line: sheet.line + 1 + index, column: 1 };
  const isLabel = index >= 0 && inventory.entries.some(({ line, known }) => line === at.line && known);
  if (isLabel || (mayCarry(sheet) && settings.allow === undefined)) return;
  const [name = text] = blockNamesIn(text, page, directory);
  const cause = isEveryone(text) ? 'This document has no other block.' : missing(name, 'member', page, directory);
  const problem = warning(
    'invalid-party',
    at,
    `${quote(`party: ${text.trim()}`)} is ignored, so no loot is shared out. ${cause}`,
  );
  messages.push(isEveryone(text) ? problem : unresolved(problem));
}
