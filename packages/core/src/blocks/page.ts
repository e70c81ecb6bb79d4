import type { Shared } from '../define/options.js';
import { hasError, type Message, rangeOf, unresolved } from '../model/messages.js';
import type { System } from '../model/system.js';
import { systemIdsIn } from '../settings/systems.js';
import { notesIn } from '../settings/uses.js';
import { Budget } from '../sheets/budget.js';
import type { Sheet } from '../sheets/carrier.js';
import type { DocumentSource, Header } from './header.js';
import type { Library, Loan, UseProblem } from './library.js';
import { withOffers } from './loan.js';
import { needsUse } from './needs-use.js';
import { linkBetween } from './notes.js';
import type { OpenDocument } from './read-document.js';

/** Where a block is. */
export interface Address {
  page: Page;
  index: number;
}

/** One Markdown document while it is being worked out. Its definitions are resolved when first needed. */
export class Page {
  readonly source: DocumentSource;
  readonly budget = new Budget();
  #opened: { loan: Loan; document: OpenDocument } | undefined;

  /**
   * `host` is the page whose party or mount names a block here. That block is scored under the host's systems, so it
   * must be read with their tags, settings and units.
   */
  constructor(
    readonly header: Header,
    private readonly library: Library,
    private readonly host?: Page,
  ) {
    this.source = header.source;
  }

  get document(): OpenDocument {
    return this.#open().document;
  }

  get shared(): Shared {
    return this.document.shared;
  }

  /** The blocks that have this name. */
  named(name: string): Address[] {
    return this.header.named(name).map((index) => ({ page: this, index }));
  }

  /** Adds to a block the problems with the notes that this document uses, or ought to use. */
  withUseProblems(sheet: Sheet, index: number): Sheet {
    const { problems } = this.#open().loan;
    const own = problems.flatMap((problem) => placed(problem, sheet));
    if (!hasError(sheet.messages)) sheet.messages.push(...own, ...this.#unusedItemsIn(sheet, index));
    else if (problems.length > 0) {
      // The block's error is probably a result of the problem, and one that quotes it need not be repeated.
      const others = own.filter(({ ruleId, severity }) => ruleId !== 'invalid-definition' || severity === 'error');
      return { ...sheet, messages: [...sheet.messages.map(unresolved), ...others] };
    }
    return sheet;
  }

  #unusedItemsIn(sheet: Sheet, index: number): Message[] {
    const { shelf } = this.library;
    const { file, blocks } = this.source;
    const block = blocks[index];
    const { files } = this.#open().loan;
    const isUsed = (other: string): boolean => other === file || files.includes(other);
    if (!shelf || !block || sheet.onlyDefines || this.library.unused.definers.every(isUsed)) return [];
    const linkTo = (target: string): string => linkBetween(file, target, (name) => shelf.with(name));
    return needsUse(sheet, this.library.unused, { document: this.document, index, block, isUsed, linkTo });
  }

  #open(): { loan: Loan; document: OpenDocument } {
    if (this.#opened) return this.#opened;
    const loan = this.library.loanTo(this.header);
    const isNew = ({ id }: System): boolean =>
      !this.header.systemIds.has(id) && !loan.shared.systems.some((own) => own.id === id);
    const systems = (this.host ? this.host.#namedSystems() : []).filter(isNew);
    const shared = withOffers(loan.shared, systems.length > 0 ? [{ systems, itemsIn: () => [] }] : []);
    this.#opened = { loan, document: this.header.open(shared) };
    return this.#opened;
  }

  #namedSystems(): System[] {
    const { systems } = this.shared;
    const isKnown = (id: string): boolean => systems.some((system) => system.id === id);
    const ids = this.header.systemsNamed.flatMap((text) => systemIdsIn(text, isKnown));
    return systems.filter(({ id }) => ids.includes(id) || ids.includes('all'));
  }
}

/** A note that a block names is reported at that line alone. Any other problem bears on every block. */
function placed({ message, use }: UseProblem, { given, line }: Sheet): Message[] {
  const own = given.get('use');
  const at = rangeOf(own?.at ?? { line: Math.max(line, 1), column: 1 });
  if (use?.from !== 'block') return [{ ...message, ...at }];
  const named = own?.lines?.get(use.note);
  if (!named) return own?.at && notesIn(own.text).includes(use.note) ? [{ ...message, ...at }] : [];
  const start = rangeOf({ line: named.line, column: named.column });
  return [{ ...message, ...named, fixes: [{ title: 'Not gear', ...start, text: '// ' }] }];
}
