// Carries out a haul in the texts of the notes that it touches, and changes no other byte.
import { type Campaign, createCampaign, type HaulEdit, type Message, type OptionsInput } from '@encumbrance/core';
import { findBlocks } from './find.js';
import type { FoundBlock } from './found.js';
import { placesIn } from './places.js';
import { check, toDocumentSource } from './rewrite.js';
import { withFixes } from './tidy.js';
import { hasStoredTables } from './unresolved.js';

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
 * Applies the haul that is block number `index` of `file`. `texts` has every note that it may name, by file. The tables
 * and figures that are stored in a changed note are written again, except another block's table that was already stale.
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

  const drafts: Draft[] = [];
  for (const name of new Set([...applied.edits.map((edit) => edit.file).filter((other) => other !== file), file])) {
    const draft = changed(name, texts.get(name) ?? '', applied.edits);
    if (typeof draft === 'string') return { refusal: `This haul cannot be applied. ${draft}` };
    drafts.push(draft);
  }
  const stored = drafts.filter(({ note, blocks }) => hasStoredTables(note.after, blocks));
  const spared = stored.map((draft) => tablesToSpare(draft, options, campaign));
  for (const { note, blocks } of stored.length > 0 ? drafts : [])
    campaign.update({ ...documents.get(note.file), file: note.file, blocks });
  for (const [place, { note, blocks }] of stored.entries()) {
    const lines = spared[place]?.map((index) => blocks[index]?.line);
    const outdated = staleIn(note.after, note.file, options, campaign).filter(({ line }) => !lines?.includes(line));
    note.after = withFixes(
      note.after,
      outdated.flatMap(({ fixes }) => fixes?.[0] ?? []),
    );
  }
  return { notes: drafts.map(({ note }) => note) };
}

/** A changed note, before its tables are written again. */
interface Draft {
  note: ChangedNote;
  /** Its blocks after the change. */
  blocks: FoundBlock[];
  /** The blocks that have a stored table and are not changed, with their lines before the change. */
  bystanders: Array<{ index: number; line: number }>;
}

function staleIn(text: string, file: string, options: OptionsInput, campaign: Campaign): Message[] {
  return check(text, options, { campaign, file }).problems.filter(({ ruleId }) => ruleId === 'stale-table');
}

/** The indexes of the other blocks whose tables were already out of date. The author may have edited those by hand. */
function tablesToSpare({ note, bystanders }: Draft, options: OptionsInput, campaign: Campaign): number[] {
  const stale = bystanders.length > 0 ? staleIn(note.before, note.file, options, campaign) : [];
  return bystanders.flatMap(({ index, line }) => (stale.some((problem) => problem.line === line) ? index : []));
}

/** Returns a note with its edits applied, or the reason why they cannot be. */
function changed(file: string, before: string, all: readonly HaulEdit[]): Draft | string {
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
  const lists = edits.map(({ block, name, text }) => ({ line: block.line, name, before: block.text, after: text }));
  return {
    note: { file, before, after, lists },
    blocks: found.blocks,
    bystanders: blocks.flatMap(({ kept, line }, index) =>
      kept && !edits.some((edit) => edit.index === index) ? { index, line } : [],
    ),
  };
}
