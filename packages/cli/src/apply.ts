// `encumbrance apply NAME <inputs>`: hands a haul out to its party.
import { type Block, type Campaign, counted, nameKey, type OptionsInput } from '@encumbrance/core';
import { applyHaul, type ChangedNote, check, hasStoredTables, toDocumentSource } from '@encumbrance/document';
import type { Call } from './arguments.js';
import { openCampaign } from './campaign.js';
import type { LoadedConfig } from './config.js';
import { labelOf } from './read.js';
import { print, say, sayProblems } from './terminal.js';
import { replaceTogether } from './write-together.js';

interface NamedBlock {
  file: string;
  index: number;
  block: Block;
}

export async function runApply(call: Call, config: LoadedConfig): Promise<number> {
  const [name = '', ...patterns] = call.inputs;
  const { inputs, sources, options, campaign } = await openCampaign({ ...call, inputs: patterns }, config);
  // Stop if any file cannot be read, since it might hold a member or another haul of this name.
  const texts = new Map(sources.files.map((input) => [labelOf(input.path), sources.read(input)]));
  const haul = findHaul(
    name,
    inputs.map(({ path }) => labelOf(path)),
    texts,
    campaign,
  );
  if (typeof haul === 'string') return refuse(haul);
  const changes = applyHaul(texts, haul.file, haul.index, options);
  if (changes.refusal !== undefined) return refuse(`${haul.file}:${haul.block.line}: ${changes.refusal}`);
  sayProblems(haul.file, haul.block.messages);

  const { notes } = changes;
  const files = counted(notes.length, 'file');
  if (call.write)
    await replaceTogether(notes.map((note) => ({ ...note, path: note.file, label: labelWithNames(note) })));
  else print(notes.map(differencesIn).join('\n'));
  say([call.write ? `Applied “${name}”; ${files} written` : `${files} would change. Add --write to apply “${name}”.`]);
  const stale = call.write ? staleAfter(notes, texts, options, campaign) : [];
  if (stale.length > 0) {
    const named = stale.slice(0, 10).join(', ') + (stale.length > 10 ? ` and ${stale.length - 10} more` : '');
    say([`Tables or figures are now out of date in ${named}. Run “encumbrance render --write” to update them.`]);
  }
  return 0;
}

/** The files whose stored tables or figures do not match the new lists, such as the plan of another haul. */
function staleAfter(
  notes: readonly ChangedNote[],
  before: ReadonlyMap<string, string>,
  options: OptionsInput,
  campaign: Campaign,
): string[] {
  const texts = new Map([...before, ...notes.map(({ file, after }) => [file, after] as const)]);
  const stored = [...texts].filter(([, text]) => hasStoredTables(text));
  for (const { file, after } of stored.length > 0 ? notes : []) campaign.update(toDocumentSource(file, after));
  return stored.flatMap(([file, text]) =>
    check(text, options, { campaign, file }).problems.some(({ ruleId }) => ruleId === 'stale-table') ? file : [],
  );
}

function refuse(reason: string): number {
  say([`encumbrance: ${reason} No file was changed.`]);
  return 1;
}

/**
 * Returns the one haul with this name or title, or the reason why there is none. Records of applied hauls are ignored.
 */
function findHaul(
  name: string,
  files: readonly string[],
  texts: ReadonlyMap<string, string>,
  campaign: Campaign,
): NamedBlock | string {
  const documents = files.map((file) => toDocumentSource(file, texts.get(file) ?? ''));
  const blocks = documents.flatMap((document) =>
    campaign.calculate(document).map((block, index): NamedBlock => ({ file: document.file, index, block })),
  );
  const namesOf = ({ block }: NamedBlock): string[] => [block.name ?? [], block.display.title ?? []].flat();
  // A block with an error has no results, so we cannot tell whether it is a haul. Treat it as one.
  const isOpen = ({ block: { results } }: NamedBlock): boolean =>
    results?.some(({ party }) => party && !party.applied) ?? true;
  const named = blocks.filter((each) => namesOf(each).some((own) => nameKey(own) === nameKey(name)));
  const [haul = named[0], ...others] = named.filter(isOpen);
  if (haul && others.length === 0) return haul;
  if (haul) {
    const places = [haul, ...others].map(({ file, block }) => `${file}:${block.line}`);
    return `Several hauls are called “${name}”: ${places.join(', ')}. Give them different names.`;
  }
  const hauls = blocks.filter((each) => each.block.results && isOpen(each));
  const choices = hauls.flatMap((each) => namesOf(each).slice(0, 1)).map((own) => `“${own}”`);
  const advice =
    choices.length > 0 ? `The hauls are ${choices.slice(0, 10).join(', ')}.` : 'Give the haul a “name” line.';
  return `No haul in the inputs has the name or title “${name}”. ${advice}`;
}

function labelWithNames({ file, lists }: ChangedNote): string {
  const names = lists.flatMap(({ name }) => name ?? []);
  return names.length > 0 ? `${file} (${names.join(', ')})` : file;
}

/** The rows that change. Applying a haul only adds rows and turns others into comments, so one pass finds them. */
function differencesIn({ file, lists }: ChangedNote): string {
  const rows = lists.flatMap(({ line, name, before, after }) => {
    const old = before.split(/\r\n?|\n/).reverse();
    const changes = after.split('\n').flatMap((row) => {
      if (row === `// ${old.at(-1)}`) return [`- ${old.pop()}`, `+ ${row}`];
      if (row !== old.at(-1)) return `+ ${row}`.trimEnd();
      old.pop();
      return [];
    });
    return [`${file}:${line}${name ? ` (${name})` : ''}`, ...changes];
  });
  return rows.map((row) => `${row.replace(/[^\P{Cc}\t]/gu, ' ')}\n`).join('');
}
