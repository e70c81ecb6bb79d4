// Turns advice to stow things into a fix that marks each of them `(stored)` or `(in Bag of holding)`.

import { exact, sum } from '../basics/numbers.js';
import { clip } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import type { Fix } from '../model/messages.js';
import type { System } from '../model/system.js';
import type { StowingPlan } from '../party/stow.js';
import { measure } from '../score/measure.js';
import { allOf } from '../words/names.js';
import { checkEdit, factsOf } from '../write/check.js';
import { applied, type Change, changeTo, plainRewrite, waysToAdd } from '../write/edits.js';
import { entryPart } from '../write/entry.js';
import { takeApart } from '../write/item.js';
import { putTogether } from '../write/styles.js';
import type { EditTarget } from '../write/target.js';
import { type Editable, typedLines, type Version, withInner } from '../write/typed.js';

/**
 * Returns a fix that marks the things as stowed. Returns undefined if one cannot be marked, such as a part of a named
 * pack, or if the marked list does not reach the promised status.
 */
export function stowFix(block: Editable, plan: StowingPlan, system: System, ridersLoad: number): Fix | undefined {
  const { things, status } = plan.advice;
  const detail = things[0]?.into ? `in ${things[0].into}` : 'stored';
  let current: Version | undefined = block.current;
  for (const [{ entry, pieces }, count] of plan.stowed)
    current &&= withStowed({ ...block, current }, entry, exact((entry.quantity * count) / pieces), detail);
  if (!current || (measure(current, system, ridersLoad).status?.id ?? null) !== status) return undefined;
  const title = `Stow ${clip(allOf(things.map(({ label }) => label)))}`;
  return { title, ...changeTo(block.current.source, current.source.text) };
}

/** The block with the detail added to `quantity` of an entry's pieces. */
function withStowed(block: Editable, entry: Entry, quantity: number, detail: string): Version | undefined {
  const { current, reread } = block;
  const target = targetLike(entry, current);
  const own = target?.item?.entry;
  if (!target || !own) return undefined;
  const ways =
    quantity === own.quantity ? waysToAdd(block, target, detail) : [() => split(block, target, quantity, detail)];
  for (const way of ways) {
    const edit = way();
    const after = edit && reread(applied(current.source, edit));
    const changed = after && checkEdit(current, after, { changes: new Set([own]) });
    const isSameThing = (part: Entry): boolean => factsOf(part) === factsOf(entryPart(own, part.quantity));
    if (changed?.every(isSameThing) && exact(sum(changed, (part) => part.quantity)) === own.quantity) return after;
  }
  return undefined;
}

/** Finds an entry by what and where it is, since an earlier edit may have moved its text. */
function targetLike(wanted: Entry, version: Version): EditTarget | undefined {
  const keyOf = (entry: Entry): string => `${factsOf(entry)} ${entry.name} ${entry.place} ${entry.container?.name}`;
  return typedLines(version)
    .flatMap((typed) => withInner(typed.items).map((item) => ({ typed, item })))
    .find(({ item: { entry } }) => entry && keyOf(entry) === keyOf(wanted));
}

/** Writes a stack as two: the pieces that stay where they are, and those that get the detail. */
function split(block: Editable, target: EditTarget, quantity: number, detail: string): Change | undefined {
  const pieces = target.item && takeApart(target.item, block.current.settings);
  const staying = exact((target.item?.phrase.quantity ?? 0) - quantity);
  if (!pieces) return undefined;
  const parts = [
    putTogether({ ...pieces, count: `${staying}` }),
    putTogether({ ...pieces, count: `${quantity}` }, [detail]),
  ];
  return plainRewrite(block, target, parts.join(', '));
}
