import { type Block, type OptionsInput, toMarkdown } from '@encumbrance/core';
import { type Analysis, Workspace } from '@encumbrance/editing';

/** The lines of a note that are being drawn, counted from 0, with the whole of its text. */
export interface Section {
  text: string;
  lineStart: number;
  lineEnd: number;
}

/** The vault's notes, and whatever on the screen depends on them. */
export class Notes {
  readonly workspace = new Workspace();
  /** Until every note is read, a party might lack a member, so nothing is drawn. */
  isStarted = false;
  readonly #watchers = new Set<() => void>();
  #timer: number | undefined;

  start(): void {
    this.isStarted = true;
    this.#tell();
  }

  configure(options: OptionsInput): void {
    this.workspace.configure(options);
    this.#tell();
  }

  set(file: string, text: string): void {
    if (this.workspace.set(file, text)) this.#tell();
  }

  /** Calls `draw` now and after each change, until the function that it returns is called. */
  watch(draw: () => void): () => void {
    this.#watchers.add(draw);
    if (this.isStarted) draw();
    return () => this.#watchers.delete(draw);
  }

  /**
   * Obsidian gives a block's text without its fence, and only at times says where it is, so it is sought in its note.
   * Gives nothing if it could be any of several whose fences differ.
   */
  blockOf(file: string, source: string, section: Section | null): Block | undefined {
    const like = ({ sources }: Analysis) => sources.filter(({ text }) => bare(text) === bare(source));
    // The saved note has the properties and the other blocks, which an embedded part of it lacks.
    const saved = this.workspace.analyse(file);
    const analysis = like(saved).length > 0 || !section ? saved : this.workspace.analyse(file, section.text);
    const same = like(analysis);
    const here = same.filter(({ line }) => section && section.lineStart < line && line <= section.lineEnd + 1);
    const [first, ...others] = here.length > 0 ? here : same;
    // A card on a canvas is in no note.
    if (!first)
      return this.workspace.analyse('', toMarkdown([{ type: 'source', classes: [], text: source }])).blocks[0];
    return others.every(({ meta }) => meta === first.meta)
      ? analysis.blocks[analysis.sources.indexOf(first)]
      : undefined;
  }

  /** Once for many changes, such as a sync. */
  #tell(): void {
    if (!this.isStarted) return;
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      for (const draw of this.#watchers) draw();
    }, 50);
  }
}

/** Obsidian may have changed a block's line ends, or its tabs to spaces. */
function bare(text: string): string {
  return text.replaceAll('\r', '').replaceAll('\t', '    ').trim();
}
