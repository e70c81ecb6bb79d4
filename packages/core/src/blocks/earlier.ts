// An editor sends a document again after every key, with one block changed. The others need not be worked out again.
import type { Block } from '../model/result.js';
import type { BlockSource } from '../read/lines/lines.js';
import type { Page } from './directory.js';

/** A block with none of these words depends on no other, but for what they define. */
const MAY_REACH_OTHERS = /define|party|rider|advice|properties/i;
const SETTINGS_THAT_REACH = ['party', 'rider', 'advice', 'from'];

/** The blocks of a document's last version that stood alone, by their text. */
export class EarlierBlocks {
  #shared: string | undefined;
  #blocks = new Map<string, Block>();

  /** Gives a page's blocks. `workOut` is told which are known already, and makes the rest. */
  revise(page: Page, workOut: (known: ReadonlyArray<Block | undefined>) => Block[]): Block[] {
    const sources = page.source.blocks;
    const shared = sharedBy(page);
    const earlier = shared !== undefined && shared === this.#shared ? this.#blocks : undefined;
    const keys = sources.map(keyOf);
    const blocks = workOut(
      keys.map((key, index) => {
        const block = key === undefined ? undefined : earlier?.get(key);
        return block && movedBy(block, (sources[index]?.line ?? 0) - block.line);
      }),
    );
    this.#shared = shared;
    this.#blocks = new Map();
    for (const [index, block] of blocks.entries()) {
      const key = keys[index];
      if (key !== undefined) this.#blocks.set(key, block);
    }
    // A caller may give a block other messages.
    return blocks.map((block) => ({ ...block }));
  }
}

/** All that bears on every block of a page. Nothing where that is not plain to see, and then no block is used again. */
function sharedBy(page: Page): string | undefined {
  const { source, shared } = page;
  // A problem in the front matter is not placed by its block's line.
  if (page.mayBorrow() || shared.messages.length > 0 || SETTINGS_THAT_REACH.some((key) => shared.defaults.has(key)))
    return undefined;
  const definers = source.blocks.filter(({ text }) => /define/i.test(text)).map(({ text }) => text);
  try {
    return JSON.stringify([source.frontMatter, definers]);
  } catch {
    // YAML can hold a circle.
    return undefined;
  }
}

function keyOf({ text, meta, metaColumn, margins, line }: BlockSource): string | undefined {
  const key = `${meta} ${metaColumn} ${margins}\n${text}`;
  return !line || MAY_REACH_OTHERS.test(key) ? undefined : key;
}

/** A copy that is some lines further down. What holds no place is shared with the original. */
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
