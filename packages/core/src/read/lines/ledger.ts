import type { Range } from '../../model/messages.js';
import type { Claim, Owner } from '../tokens/claims.js';
import { leavesOf, type Offsets } from '../tokens/token.js';
import { type Line, rangeIn } from './line.js';

/** A token of the document, and what it was read as. */
export interface Owned extends Range {
  owner: Owner;
  setting?: Setting;
}

/** One item as it was typed, with its quantity and its details. */
export interface TypedItem extends Range {
  name: string;
}

interface Setting {
  key: string;
  value: Range;
}

/** Records what each token was read as. It is only created when a caller asks how a block was read. */
export class Ledger {
  readonly tokens: Owned[] = [];
  readonly items: TypedItem[] = [];

  /** Records a line's markup, and the claims on the rest of it. */
  enter(line: Line, claims: readonly Claim[]): void {
    for (const { owner, tokens } of [...line.marked().claims(), ...claims]) {
      for (const token of leavesOf(tokens)) {
        if (token.kind !== 'space' && token.end > token.start) this.tokens.push({ owner, ...rangeIn(line, token) });
      }
    }
  }

  list(line: Line, items: ReadonlyArray<Offsets & { name: string }>): void {
    for (const item of items) this.items.push({ name: item.name, ...rangeIn(line, item) });
  }

  /** Marks the recorded tokens within a range as part of a setting. */
  name({ line, column, endColumn }: Range, setting: Setting): void {
    for (const token of this.tokens)
      if (token.line === line && token.column >= column && token.endColumn <= endColumn) token.setting = setting;
  }

  whole(line: Line, owner: Owner): void {
    this.enter(line, [{ owner, tokens: line.marked().content }]);
  }
}
