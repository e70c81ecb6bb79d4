import { type Block, type OptionsInput, toMarkdown } from '@encumbrance/core';
import { type Analysis, Workspace } from '@encumbrance/editing';

/** The lines of a note that are being drawn, counted from 0, with the whole of its text. */
export interface DrawnLines {
  text: string;
  lineStart: number;
  lineEnd: number;
}

/** The vault's notes, and whatever on the screen depends on them. */
export class Notes {
  readonly workspace = new Workspace();
  /** Whether every note has been read. Until then, a party's member might not be found. */
  isIndexed = false;
  /** The notes that have been read so far. Undefined until the config has been loaded. */
  #read: Set<string> | undefined;
  readonly #watchers = new Map<() => void, string>();
  #timer: number | undefined;

  /** `request` asks for a note to be read ahead of the others, because it is on the screen. */
  constructor(private readonly request: (file: string) => void) {}

  /** Sets the options. All notes must be read again afterwards, since the config says which are ignored. */
  configure(options: OptionsInput, fault?: string): void {
    this.workspace.configure(options, fault);
    this.isIndexed = false;
    this.#read = new Set();
  }

  /** The notes that are on the screen. */
  shown(): Set<string> {
    return new Set(this.#watchers.values());
  }

  finishIndexing(): void {
    this.isIndexed = true;
    this.#read?.clear();
    this.#drawAll();
  }

  set(file: string, text: string): void {
    const hasChanged = this.workspace.set(file, text);
    if (!this.isIndexed) {
      this.#read?.add(file);
      for (const [draw, own] of this.#watchers) if (own === file && this.canDraw(file)) draw();
    } else if (hasChanged) {
      // Debounced, so that many changes at once, as in a sync, cause one redraw.
      window.clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#drawAll(), 50);
    }
  }

  /**
   * Whether a note can be drawn yet. During indexing it must have been read, and must not refer to a note that has not.
   */
  canDraw(file: string): boolean {
    if (this.isIndexed) return true;
    return this.#read?.has(file) === true && !this.workspace.analyse(file).messages.some((each) => each.unresolved);
  }

  /** Calls `draw` as soon as a note can be drawn and after each change, until the function that it returns is called. */
  watch(file: string, draw: () => void): () => void {
    const isNew = !this.isIndexed && !this.shown().has(file);
    this.#watchers.set(draw, file);
    if (this.canDraw(file)) draw();
    else if (isNew) this.request(file);
    return () => this.#watchers.delete(draw);
  }

  /**
   * Finds a block in its note by its text, since Obsidian omits the fence and does not always give the position.
   * Returns undefined if the text matches several blocks whose fences differ.
   */
  blockOf(file: string, source: string, section: DrawnLines | null): Block | undefined {
    const like = ({ sources }: Analysis) => sources.filter(({ text }) => bare(text) === bare(source));
    // Prefer the saved note, since an embedded section lacks the note's properties and its other blocks.
    const saved = this.workspace.analyse(file);
    const analysis = like(saved).length > 0 || !section ? saved : this.workspace.analyse(file, section.text);
    const same = like(analysis);
    const here = same.filter(({ line }) => section && section.lineStart < line && line <= section.lineEnd + 1);
    const [first, ...others] = here.length > 0 ? here : same;
    // A card on a canvas belongs to no note, so calculate its block alone.
    if (!first)
      return this.workspace.analyse('', toMarkdown([{ type: 'source', classes: [], text: source }])).blocks[0];
    return others.every(({ meta }) => meta === first.meta)
      ? analysis.blocks[analysis.sources.indexOf(first)]
      : undefined;
  }

  #drawAll(): void {
    for (const draw of this.#watchers.keys()) draw();
  }
}

/** Obsidian may have changed a block's line ends, or its tabs to spaces. */
function bare(text: string): string {
  return text.replaceAll('\r', '').replaceAll('\t', '    ').trim();
}
