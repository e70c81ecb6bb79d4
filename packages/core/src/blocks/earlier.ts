// An editor sends the document again after every keystroke, with one block changed. The others can be reused.
import type { Block } from '../model/result.js';
import type { BlockSource } from '../read/lines/lines.js';
import type { BlockHeader, Header } from './header.js';
import type { Library } from './library.js';

/** A block with one of these settings depends on other blocks, or on the note's properties. */
const SETTINGS_THAT_REACH = ['party', 'rider', 'advice', 'from'];

/** A cache of the blocks in a document's last version that depend on no other block, by their text. */
export class EarlierBlocks {
  #fingerprint: string | undefined;
  #library: Library | undefined;
  #blocks = new Map<string, Block>();

  /** Returns a document's blocks. `workOut` receives the cached blocks, and calculates the rest. */
  revise(header: Header, library: Library, workOut: (known: ReadonlyArray<Block | undefined>) => Block[]): Block[] {
    const sources = header.source.blocks;
    const fingerprint = fingerprintOf(header);
    const isSame = fingerprint !== undefined && fingerprint === this.#fingerprint && library === this.#library;
    const earlier = isSame ? this.#blocks : undefined;
    const keys = sources.map((source, index) => cacheKeyOf(source, header.blocks[index] as BlockHeader));
    const blocks = workOut(
      keys.map((key, index) => {
        const block = key === undefined ? undefined : earlier?.get(key);
        return block && movedBy(block, (sources[index]?.line ?? 0) - block.line);
      }),
    );
    this.#fingerprint = fingerprint;
    this.#library = library;
    this.#blocks = new Map();
    for (const [index, block] of blocks.entries()) {
      const key = keys[index];
      if (key !== undefined) this.#blocks.set(key, block);
    }
    // Return copies, since a caller may replace a block's messages.
    return blocks.map((block) => ({ ...block }));
  }
}

/** Returns undefined if the front matter makes every block depend on its place or on others, which turns the cache off. */
function fingerprintOf({ shared, fingerprint }: Header): string | undefined {
  const reaches = shared.messages.length > 0 || SETTINGS_THAT_REACH.some((key) => shared.defaults.has(key));
  return reaches ? undefined : fingerprint;
}

function cacheKeyOf(source: BlockSource, { given, definitions }: BlockHeader): string | undefined {
  const { text, meta, metaColumn, margins, line, headingAbove } = source;
  const standsAlone = line && !definitions && !SETTINGS_THAT_REACH.some((key) => given.has(key));
  return standsAlone ? `${meta} ${metaColumn} ${margins} ${headingAbove}\n${text}` : undefined;
}

/** Returns a copy with its line numbers shifted by `lines`. Parts with no line numbers are shared with the original. */
function movedBy<Value>(value: Value, lines: number): Value {
  if (lines === 0 || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => movedBy(each, lines)) as Value;
  let copy: Value | undefined;
  for (const key in value) {
    const part = value[key];
    const isPlace = typeof part === 'number' && (key === 'line' || key === 'endLine');
    const moved = isPlace ? ((part + lines) as typeof part) : movedBy(part, lines);
    if (moved === part) continue;
    copy ??= { ...value };
    copy[key] = moved;
  }
  return copy ?? value;
}
