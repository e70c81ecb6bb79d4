import { type Campaign, createCampaign, type Message, type OptionsInput } from '@encumbrance/core';
import { applyHaul, check, type HaulChanges, isWrongOption, rewrite, tidy, wouldBreakMdx } from '@encumbrance/document';
import { Analysis, type PlacedDocument, placedDocument } from './analysis.js';

/** The one edit that brings a note's tables up to date, by offsets, or why none can be made. */
export type Update = { start: number; end: number; text: string; refusal?: undefined } | { refusal: string };

interface Analysed {
  text: string;
  version: number;
  analysis: Analysis;
  /** It remembers the note's blocks, for its next version. */
  calculate: Campaign['calculate'];
}

/** More notes than anybody has in view. */
const MOST_ANALYSES = 16;

/** A folder's or a vault's notes, whose riders, parties, figures and definitions reach each other. */
export class Workspace {
  /** Only those with blocks or settings. */
  readonly #notes = new Map<string, { text: string; document: PlacedDocument }>();
  readonly #analyses = new Map<string, Analysed>();
  /** Counts the changes to the notes. */
  #version = 0;
  #options: OptionsInput = {};
  #fault: string | undefined;
  #campaign: Campaign = this.#newCampaign();

  /** Sets the defaults. A `fault` says why the author's own could not be had, and is shown at every block. */
  configure(options: OptionsInput, fault?: string): void {
    this.#options = options;
    this.#fault = fault;
    this.#campaign = this.#newCampaign();
    this.#analyses.clear();
  }

  /** Gives a note a new text, or with none forgets it. Returns whether other notes may have changed with it. */
  set(file: string, text = ''): boolean {
    if (this.#notes.get(file)?.text === text) return false;
    const document = placedDocument(file, text);
    if (document.blocks.length > 0 || document.frontMatter !== undefined) this.#notes.set(file, { text, document });
    else if (!this.#notes.delete(file)) return false;
    this.#campaign.update(document);
    this.#version++;
    return true;
  }

  /** The notes that have blocks. */
  files(): string[] {
    return [...this.#notes.keys()];
  }

  /** Whether the options name a note or a system that none of the notes gives. */
  lacksNotes(): boolean {
    return this.#campaign.checkOptions().some(({ unresolved }) => unresolved);
  }

  /** Takes in those of some spare notes that the options name and lack. Returns their names. */
  adopt(spare: ReadonlyMap<string, string>): string[] {
    if (!this.lacksNotes()) return [];
    const others = [...spare].flatMap(([file, text]) => (this.#notes.has(file) ? [] : placedDocument(file, text)));
    const documents = [...Array.from(this.#notes.values(), ({ document }) => document), ...others];
    const named = createCampaign(() => documents, this.#options).filesInOptions();
    const files = named.filter((file) => !this.#notes.has(file));
    for (const file of files) this.set(file, spare.get(file));
    return files;
  }

  /** Works a note out among the others. An editor may give a `text` that is newer than the one which they see. */
  analyse(file: string, text = this.#notes.get(file)?.text ?? ''): Analysis {
    const known = this.#analyses.get(file);
    const calculate = known?.calculate ?? this.#campaign.reviser();
    const isCurrent = known?.text === text && known.version === this.#version;
    const analysis = isCurrent ? known.analysis : this.#workOut(file, text, calculate);
    this.#analyses.delete(file);
    this.#analyses.set(file, { text, version: this.#version, analysis, calculate });
    if (this.#analyses.size > MOST_ANALYSES) this.#analyses.delete(this.#analyses.keys().next().value ?? '');
    return analysis;
  }

  /** What `encumbrance render --write` would do to a note. */
  update(file: string, text: string): Update {
    const refusal = this.#refusal();
    if (refusal) return { refusal };
    if (wouldBreakMdx(file, text))
      return { refusal: 'MDX cannot hold the comments that keep an inventory. Use the remark plugin.' };
    const { text: fresh, problems } = rewrite(
      text,
      { ...this.#options, to: 'in-place' },
      { campaign: this.#campaign, file },
    );
    const [problem] = problems;
    if (problem) return { refusal: `Line ${problem.line}: ${problem.reason}` };
    return fresh === text ? { refusal: 'There is no table to update here.' } : difference(text, fresh);
  }

  /** What `encumbrance tidy --write` would do to a note, and why any of its blocks is left alone. */
  tidy(file: string, text: string): { edit?: { start: number; end: number; text: string }; refusal?: string } {
    // With the wrong defaults, the totals would be checked under the wrong system.
    if (this.#fault) return { refusal: this.#fault };
    const { text: fresh, messages, problems } = tidy(text, this.#options, { campaign: this.#campaign, file });
    const damage = fresh === text ? problems.find(({ ruleId }) => !ruleId.startsWith('stale-')) : undefined;
    const problem = messages.find(({ ruleId }) => ruleId === 'not-tidied') ?? damage;
    return {
      edit: fresh === text ? undefined : difference(text, fresh),
      refusal: problem && `Line ${problem.line}: ${problem.reason}`,
    };
  }

  /** Why no table may be written: the first problem for which the command would refuse these options. */
  #refusal(): string | undefined {
    const problem = this.#campaign.checkOptions().find(isWrongOption);
    return this.#fault ?? (problem && `No table is written while the config has a problem. ${problem.reason}`);
  }

  /** What `encumbrance apply --write` would do to each note, for the haul that is a note's block at an index. */
  applyHaul(file: string, text: string, index: number): HaulChanges {
    const refusal = this.#refusal();
    if (refusal) return { refusal };
    const texts = new Map([...this.#notes].map(([name, note]) => [name, note.text]));
    return applyHaul(texts.set(file, text), file, index, this.#options);
  }

  #newCampaign(): Campaign {
    return createCampaign(() => Array.from(this.#notes.values(), ({ document }) => document), this.#options);
  }

  #workOut(file: string, text: string, calculate: Campaign['calculate']): Analysis {
    const note = this.#notes.get(file);
    const document = note?.text === text ? note.document : placedDocument(file, text);
    const { blocks, messages } = check(text, this.#options, { campaign: { ...this.#campaign, calculate }, file });
    const faults = blocks.flatMap((block) => {
      const fault = this.#fault ? [withoutConfig(this.#fault, block.line)] : [];
      block.messages = [...fault, ...block.messages];
      return fault;
    });
    const mayWrite = !this.#refusal();
    return new Analysis(text, document, this.#campaign, {
      blocks,
      messages: [...faults, ...messages.map((message) => whileTyping(message, mayWrite))],
    });
  }
}

function withoutConfig(fault: string, line: number): Message {
  const reason = `This block is worked out without the config file. ${fault}`;
  return { severity: 'warning', ruleId: 'invalid-setting', line, column: 1, reason, fixes: [] };
}

/** Every edit leaves a written table behind, so that is no error here, and does not underline the whole block. */
function whileTyping(message: Message, mayWrite: boolean): Message {
  if (message.ruleId === 'unchecked-table') return { ...message, severity: 'warning' };
  if (message.ruleId !== 'stale-table') return message;
  const { line, endLine, endColumn, ...rest } = message;
  const reason = message.reason.replace(/ Run “.*/, '');
  const fixes = mayWrite ? message.fixes : [];
  return { ...rest, line, ...(endLine === line && { endLine, endColumn }), severity: 'warning', reason, fixes };
}

/** Whole lines, so that an editor keeps its cursor, and no line end or character is cut in two. */
export function difference(old: string, fresh: string): { start: number; end: number; text: string } {
  const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const [before, after] = [linesOf(old), linesOf(fresh)];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const start = before.slice(0, head).join('').length;
  const kept = before.slice(before.length - tail).join('').length;
  return { start, end: old.length - kept, text: fresh.slice(start, fresh.length - kept) };
}
