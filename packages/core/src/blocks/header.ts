// A header says what a document names, defines and uses. It comes from settings and definitions only, before any list
// is read.
import { clip, groupBy } from '../basics/text.js';
import { idOf } from '../catalogue/item.js';
import { keyOf } from '../catalogue/words.js';
import { type DefinitionSource, START } from '../define/drafts.js';
import { attempt, Fault } from '../define/fault.js';
import { type OptionsInput, prepare, type Shared } from '../define/options.js';
import { readFields } from '../define/systems/fields.js';
import { draftOfLines, type SystemDraft, split } from '../define/systems/outline.js';
import { limits } from '../model/limits.js';
import type { Note } from '../model/note.js';
import { takeProperties } from '../properties/take.js';
import type { BlockSource } from '../read/lines/lines.js';
import { nameKey } from '../settings/block-names.js';
import { readFenceSettings } from '../settings/from-fence.js';
import { takeSettings } from '../settings/from-lines.js';
import { isMap } from '../settings/schemas.js';
import { fromObject, type GivenSettings, NOT_TEXT } from '../settings/settings.js';
import { notesIn, usesText } from '../settings/uses.js';
import { type OpenDocument, openBlock, readDocument } from './read-document.js';

/** One of several documents that are worked out together. */
export interface DocumentSource extends Note {
  /** The document's name in messages. It must be unique. */
  file: string;
  blocks: readonly BlockSource[];
  /** The value of its front matter's `encumbrance` key, or the `Error` that reading it gave. */
  frontMatter?: unknown;
}

/** A block's settings and definitions. It is reused when the block moves, so its positions may be out of date. */
export interface BlockHeader {
  /** The block's own settings. Any `party:` line counts as one. */
  given: GivenSettings;
  /** The lines of its definitions. Empty if it has none. */
  definitions: string;
  defined: Pick<DefinitionSource, 'items' | 'systems' | 'money'>;
}

/** A note that a `use` setting names, and where that setting is. */
export interface Use {
  note: string;
  from: 'options' | 'front matter' | 'block';
}

/** Whether a block is over the length limit, and so is refused without being read. */
export function isTooLong({ text }: BlockSource): boolean {
  return text.length > limits.characters;
}

/** Reads headers under one set of options. Blocks that are unchanged since a file's last version are not read again. */
export class HeaderReader {
  readonly #plain: Shared;
  readonly #latest = new Map<string, { header: Header; blocks: Map<string, BlockHeader> }>();

  constructor(private readonly options: OptionsInput) {
    this.#plain = prepare(options, undefined);
  }

  read(source: DocumentSource): Header {
    const latest = this.#latest.get(source.file);
    if (latest?.header.source === source) return latest.header;
    const blocks = new Map<string, BlockHeader>();
    const all = source.blocks.map((block) => {
      const key = `${block.meta}\n${block.text}`;
      const known = blocks.get(key) ?? latest?.blocks.get(key) ?? readBlockHeader(readable(block), this.#plain);
      blocks.set(key, known);
      return known;
    });
    const shared = source.frontMatter === undefined ? this.#plain : prepare(this.options, source.frontMatter);
    const header = new Header(source, shared, all);
    this.#latest.set(source.file, { header, blocks });
    return header;
  }

  forget(file: string): void {
    this.#latest.delete(file);
  }
}

function readable(block: BlockSource): BlockSource {
  return isTooLong(block) ? { ...block, text: '' } : block;
}

function readBlockHeader(source: BlockSource, { lexicon, systems }: Shared): BlockHeader {
  const block = openBlock(source, lexicon);
  const { given } = takeSettings(block.lines, { lexicon, isParty: () => true });
  return {
    given: source.meta ? new Map([...readFenceSettings(source, START, lexicon, systems, []), ...given]) : given,
    definitions: block.definitions,
    defined: { items: block.items, systems: block.systems.map(draftOfLines), money: block.money },
  };
}

export class Header {
  readonly uses: readonly Use[];
  /** The names of the items that it defines, as catalogue keys. */
  readonly itemKeys: ReadonlySet<string>;
  /** The ids of the systems that it defines. */
  readonly systemIds: ReadonlySet<string>;
  /** The text of each `system` setting and each `based on` that affects the document. */
  readonly systemsNamed: readonly string[];
  readonly definesMoney: boolean;
  readonly defines: boolean;
  #names: Array<string | undefined> | undefined;
  #byName: Map<string, number[]> | undefined;

  /** `shared` holds the options and the front matter. */
  constructor(
    readonly source: DocumentSource,
    readonly shared: Shared,
    readonly blocks: readonly BlockHeader[],
  ) {
    const [options, frontMatter] = shared.layers;
    const usesIn = (given: GivenSettings, from: Use['from']): Use[] =>
      notesIn(given.get('use')?.text ?? '').map((note) => ({ note, from }));
    this.uses = [
      ...usesIn(fromObject(options?.settings ?? {}, ''), 'options'),
      ...usesIn(fromObject(frontMatter?.settings ?? {}, ''), 'front matter'),
      ...usesInProperties(source).map((note): Use => ({ note, from: 'front matter' })),
      ...blocks.flatMap(({ given }) => usesIn(given, 'block')),
    ];
    const own = [frontMatter ?? [], blocks.map(({ defined }) => defined)].flat();
    const systems = own.flatMap((each) => each.systems);
    const itemNames = own.flatMap(({ items }) => items.map(({ fields }) => fields.get('name') ?? fields.get('Name')));
    this.itemKeys = new Set(itemNames.flatMap((name) => (typeof name === 'string' ? keyOf(name) : [])));
    this.systemIds = new Set(systems.map(({ title }) => idOf(title)));
    const settings = [shared.defaults, ...blocks.map(({ given }) => given)].map((given) => given.get('system')?.text);
    const bases = [...(options?.systems ?? []), ...systems].map(baseOf);
    this.systemsNamed = [...new Set([...settings, ...bases])].filter((text) => text !== undefined);
    this.definesMoney = own.some(({ money }) => money?.[0]);
    this.defines =
      this.itemKeys.size + systems.length > 0 ||
      this.definesMoney ||
      blocks.some(({ definitions }) => definitions !== '');
  }

  /** Learns the document's definitions on top of `shared`, so that its lists can be read. */
  open(shared: Shared): OpenDocument {
    return readDocument(this.source.blocks.map(readable), this.blocks, shared, this.source);
  }

  /** The name of each block. */
  get names(): ReadonlyArray<string | undefined> {
    const { defaults } = this.shared;
    let document: OpenDocument | undefined;
    this.#names ??= this.blocks.map(({ given }, index) => {
      const properties = takeProperties(this.source, given, defaults, START, []);
      const text = (given.get('name') ?? properties?.given.get('name') ?? defaults.get('name'))?.text;
      if (text === undefined || text === NOT_TEXT) return undefined;
      if (!/[:=]/.test(text) && !this.blocks[index]?.definitions) return clip(text, 200);
      // Definitions are needed first: a custom system's setting may follow the name, and a block of definitions has no
      // name.
      document ??= this.open(this.shared);
      return document.settingsOf(index).name;
    });
    return this.#names;
  }

  /** The indexes of the blocks that have this name. */
  named(name: string): readonly number[] {
    this.#byName ??= groupBy(this.names.keys(), (index) => nameKey(this.names[index] ?? ''));
    return name.trim() ? (this.#byName.get(nameKey(name)) ?? []) : [];
  }

  /**
   * A cache key that changes with anything that affects all of the document's blocks. Undefined turns the caches off.
   */
  get fingerprint(): string | undefined {
    const definitions = this.blocks.map((block) => block.definitions).filter(Boolean);
    // YAML's aliases can make a small text into a huge or circular value.
    let values = 0;
    const counted = (_: string, value: unknown): unknown => {
      if (++values > 100_000) throw new RangeError('Too many values');
      return value instanceof Error ? value.message : value;
    };
    try {
      return JSON.stringify([this.source.frontMatter, definitions, this.uses, this.systemsNamed], counted);
    } catch {
      return undefined;
    }
  }
}

/** A property called `use` may be the note's own, so it counts only if it has links or paths. */
function usesInProperties({ properties }: Note): string[] {
  const value = isMap(properties) ? (properties.use ?? properties.Use) : undefined;
  const isLink = (each: unknown): boolean =>
    Array.isArray(each) || notesIn(typeof each === 'string' ? each : '').length > 0;
  return [value].flat().some(isLink) ? notesIn(usesText(value)) : [];
}

function baseOf({ head }: SystemDraft): string | undefined {
  const fields = attempt(() => readFields(head.children));
  const line = fields instanceof Fault ? undefined : fields['based on'];
  return line && split(line)[1];
}
