import { type Campaign, createCampaign, type Message, type OptionsInput } from '@encumbrance/core';
import {
  applyHaul,
  check,
  type HaulChanges,
  hasStoredTables,
  isWrongOption,
  type OffsetEdit,
  restore,
  rewrite,
  tidy,
  wouldBreakMdx,
} from '@encumbrance/document';
import { Analysis, type PlacedDocument, placedDocument } from './analysis.js';
import { difference, type NoteChange, type Update } from './updates.js';

interface Note {
  text: string;
  document: PlacedDocument;
  /** Whether a table or a figure has been written into it. */
  hasTables: boolean;
}

interface Analysed {
  text: string;
  version: number;
  analysis: Analysis;
  /** Caches the note's blocks, for reuse by its next version. */
  calculate: Campaign['calculate'];
}

/** The size of the cache. It is more notes than anybody has on the screen at once. */
const MOST_ANALYSES = 16;

/** The notes of a folder or vault, which can refer to each other's riders, parties, figures and definitions. */
export class Workspace {
  /** Holds only the notes that have blocks, settings or written figures. */
  readonly #notes = new Map<string, Note>();
  readonly #analyses = new Map<string, Analysed>();
  /** Counts the changes to the notes. */
  #version = 0;
  #options: OptionsInput = {};
  #fault: string | undefined;
  #campaign: Campaign = this.#newCampaign();

  /**
   * Sets the default options. `fault` says why the author's config could not be loaded, and is shown at every block.
   */
  configure(options: OptionsInput, fault?: string): void {
    this.#options = options;
    this.#fault = fault;
    this.#campaign = this.#newCampaign();
    this.#analyses.clear();
  }

  /** Sets a note's text, or forgets the note if the text is empty. Returns whether other notes may be affected. */
  set(file: string, text = ''): boolean {
    if (this.#notes.get(file)?.text === text) return false;
    const document = placedDocument(file, text);
    const { blocks, frontMatter } = document;
    const hasTables = hasStoredTables(text, blocks);
    if (blocks.length > 0 || frontMatter !== undefined || hasTables)
      this.#notes.set(file, { text, document, hasTables });
    else if (!this.#notes.delete(file)) return false;
    this.#campaign.update(document);
    this.#version++;
    return true;
  }

  /** The notes that have blocks. */
  files(): string[] {
    return [...this.#notes.keys()];
  }

  /** The notes that have written tables or figures. */
  filesWithTables(): string[] {
    return this.files().filter((file) => this.#notes.get(file)?.hasTables);
  }

  textOf(file: string): string {
    return this.#notes.get(file)?.text ?? '';
  }

  /** A message for each written table or figure of a note that is out of date, or cannot be checked. */
  staleIn(file: string): Message[] {
    if (this.#refusal()) return [];
    const { problems } = check(this.textOf(file), this.#options, { campaign: this.#campaign, file });
    return problems.map((problem) => whileTyping(problem, false));
  }

  /** Whether the options name a note or a system that is not in the workspace. */
  lacksNotes(): boolean {
    return this.#campaign.checkOptions().some(({ unresolved }) => unresolved);
  }

  /** Adds the spare notes that the options refer to and the workspace lacks. Returns their names. */
  adopt(spare: ReadonlyMap<string, string>): string[] {
    if (!this.lacksNotes()) return [];
    const others = [...spare].flatMap(([file, text]) => (this.#notes.has(file) ? [] : placedDocument(file, text)));
    const documents = [...Array.from(this.#notes.values(), ({ document }) => document), ...others];
    const named = createCampaign(() => documents, this.#options).filesInOptions();
    const files = named.filter((file) => !this.#notes.has(file));
    for (const file of files) this.set(file, spare.get(file));
    return files;
  }

  /** Analyses a note together with the others. `text` may be newer than the version that the other notes see. */
  analyse(file: string, text = this.textOf(file)): Analysis {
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
    const fresh = this.#rendered(file, text);
    if (typeof fresh !== 'string') return fresh;
    return fresh === text ? { refusal: 'There is no table to update here.' } : difference(text, fresh);
  }

  /**
   * Like `update`, for the note's last set text. Returns the change, a reason for refusing, or undefined if it is up to
   * date.
   */
  refresh(file: string): NoteChange | string | undefined {
    const before = this.textOf(file);
    const after = this.#rendered(file, before);
    if (typeof after !== 'string') return `${file}: ${after.refusal}`;
    return after === before ? undefined : { file, before, after };
  }

  /** What `encumbrance restore --write` would do to a note. */
  restore(file: string, text: string): Update {
    const { text: plain, problems } = restore(text, this.#options, { campaign: this.#campaign, file });
    if (problems[0]) return { refusal: `Line ${problems[0].line}: ${problems[0].reason}` };
    return plain === text ? { refusal: 'There is no written table here.' } : difference(text, plain);
  }

  #rendered(file: string, text: string): string | { refusal: string } {
    const refusal = this.#refusal();
    if (refusal) return { refusal };
    if (wouldBreakMdx(file, text))
      return { refusal: 'MDX cannot hold the comments that keep an inventory. Use the remark plugin.' };
    const among = { campaign: this.#campaign, file };
    const { text: fresh, problems } = rewrite(text, { ...this.#options, to: 'in-place' }, among);
    const [problem] = problems;
    if (!problem) return fresh;
    return {
      refusal: problem.ruleId === 'unchecked-table' ? problem.reason : `Line ${problem.line}: ${problem.reason}`,
    };
  }

  /** What `encumbrance tidy --write` would do to a note, and why any of its blocks is left alone. */
  tidy(file: string, text: string): { edit?: OffsetEdit; refusal?: string } {
    // With the wrong defaults, the totals would be checked under the wrong system.
    const refusal = this.#refusal();
    if (refusal) return { refusal };
    const { text: fresh, messages, problems } = tidy(text, this.#options, { campaign: this.#campaign, file });
    const damage = fresh === text ? problems.find(({ ruleId }) => !ruleId.startsWith('stale-')) : undefined;
    const problem = messages.find(({ ruleId }) => ruleId === 'not-tidied') ?? damage;
    return {
      edit: fresh === text ? undefined : difference(text, fresh),
      refusal: problem && `Line ${problem.line}: ${problem.reason}`,
    };
  }

  /** Returns the reason why no table may be written, if the command would refuse these options. */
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

/** Every edit makes a written table stale, so in an editor that is only a warning, on the block's first line. */
function whileTyping(message: Message, mayWrite: boolean): Message {
  if (message.ruleId === 'unchecked-table') return { ...message, severity: 'warning' };
  if (message.ruleId !== 'stale-table') return message;
  const { line, endLine, endColumn, ...rest } = message;
  const reason = message.reason.replace(/ Run “.*/, '');
  const fixes = mayWrite ? message.fixes : [];
  return { ...rest, line, ...(endLine === line && { endLine, endColumn }), severity: 'warning', reason, fixes };
}
