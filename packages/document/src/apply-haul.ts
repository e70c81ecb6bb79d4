// Carries out a haul in the texts of the notes that it touches, and changes no other byte.
import { createCampaign, type HaulEdit, type OptionsInput } from '@encumbrance/core';
import { findBlocks } from './find.js';
import type { FoundBlock } from './found.js';
import { placesIn } from './places.js';
import { check, toDocumentSource } from './rewrite.js';
import { withFixes } from './tidy.js';

/** A note before and after, and the same for each of its lists that changes. */
export interface ChangedNote {
  file: string;
  before: string;
  after: string;
  lists: Array<{ line: number; name?: string; before: string; after: string }>;
}

/** The changed notes, with the haul's own note last, or the reason why the haul cannot be applied. */
export type HaulChanges = { notes: ChangedNote[]; refusal?: undefined } | { refusal: string };

/**
 * Applies the haul that is block number `index` of `file`. `texts` has every note that it may name, by file. A stored
 * table in a changed note is written again, if it was up to date before.
 */
export function applyHaul(
  texts: ReadonlyMap<string, string>,
  file: string,
  index: number,
  options: OptionsInput = {},
): HaulChanges {
  const documents = new Map([...texts].map(([name, text]) => [name, toDocumentSource(name, text)]));
  const campaign = createCampaign(() => documents.values(), options);
  const applied = campaign.applyHaul(documents.get(file) ?? toDocumentSource(file, ''), index);
  if (applied.refusal !== undefined) return applied;

  const notes: ChangedNote[] = [];
  for (const name of new Set([...applied.edits.map((edit) => edit.file).filter((other) => other !== file), file])) {
    const note = changed(name, texts.get(name) ?? '', applied.edits);
    if (typeof note === 'string') return { refusal: `This haul cannot be applied. ${note}` };
    notes.push(note);
  }
  const staleTables = (name: string, text: string) => {
    const { blocks, problems } = check(text, options, { campaign, file: name });
    return blocks.map(({ line }) => problems.find((each) => each.ruleId === 'stale-table' && each.line === line));
  };
  const stored = notes.filter((note) => findBlocks(note.before).blocks.some(({ kept }) => kept));
  const wasStale = stored.map((note) => staleTables(note.file, note.before));
  for (const note of stored.length > 0 ? notes : []) campaign.update(toDocumentSource(note.file, note.after));
  for (const [place, note] of stored.entries()) {
    const outdated = staleTables(note.file, note.after).filter((_, block) => !wasStale[place]?.[block]);
    note.after = withFixes(
      note.after,
      outdated.flatMap((problem) => problem?.fixes?.[0] ?? []),
    );
  }
  return { notes };
}

/** Returns a note with its edits applied, or the reason why they cannot be. */
function changed(file: string, before: string, all: readonly HaulEdit[]): ChangedNote | string {
  const { blocks, problems } = findBlocks(before);
  const where = file || 'this document';
  if (problems[0]) return `Line ${problems[0].line} of ${where} has a problem: ${problems[0].reason}`;
  const edits = all
    .filter((edit) => edit.file === file)
    .sort((a, b) => a.index - b.index)
    .map((edit) => ({ ...edit, block: blocks[edit.index] as FoundBlock }));
  const after = withFixes(
    before,
    edits.map(({ block, edit }) => placesIn(block).fitted({ title: '', ...edit })),
  );
  const wanted = blocks.map(({ text }, index) => edits.find((edit) => edit.index === index)?.text ?? text);
  const found = findBlocks(after);
  if (found.problems.length > 0 || JSON.stringify(found.blocks.map(({ text }) => text)) !== JSON.stringify(wanted))
    return `The new lines would not stay inside their block in ${where}.`;
  return {
    file,
    before,
    after,
    lists: edits.map(({ block, name, text }) => ({ line: block.line, name, before: block.text, after: text })),
  };
}
