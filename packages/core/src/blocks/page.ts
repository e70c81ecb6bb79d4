import { quote } from '../basics/text.js';
import type { Shared } from '../define/options.js';
import { hasError, type Message, rangeOf, unresolved, warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { systemIdsIn } from '../settings/systems.js';
import { asLinks, notesIn, UNLINKED_USE } from '../settings/uses.js';
import { Budget } from '../sheets/budget.js';
import type { Sheet } from '../sheets/carrier.js';
import { withImports } from './exports.js';
import type { DocumentSource, Header } from './header.js';
import type { Imports, Library, UseProblem } from './library.js';
import { coinsNeedUse, itemsNeedUse } from './needs-use.js';
import { linkBetween, notesUsedAs } from './notes.js';
import type { OpenDocument } from './read-document.js';

/** Where a block is. */
export interface Address {
  page: Page;
  index: number;
}

/** One Markdown document while it is being worked out. Its definitions are resolved when first needed. */
export class Page {
  readonly source: DocumentSource;
  #opened: { imports: Imports; document: OpenDocument } | undefined;

  /**
   * `host` is the page whose party or mount names a block here. That block is scored under the host's systems, so it
   * must be read with their tags, settings and units.
   */
  constructor(
    readonly header: Header,
    private readonly library: Library,
    private readonly host?: Page,
    readonly budget = new Budget(),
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
    const { problems } = this.#open().imports;
    const own = problems.flatMap((problem) => placed(problem, sheet));
    if (!hasError(sheet.messages))
      sheet.messages.push(...own, ...this.#unlinkedUse(sheet), ...this.#unusedItemsIn(sheet, index));
    else if (problems.length > 0) {
      // The block's error is probably caused by the missing note, so drop the warnings that would only repeat it.
      const others = own.filter(({ ruleId, severity }) => ruleId !== 'invalid-definition' || severity === 'error');
      return { ...sheet, messages: [...sheet.messages.map(unresolved), ...others] };
    }
    return sheet;
  }

  /**
   * Warns about `use: House rules` with no brackets, if a note of that name defines something. Otherwise the line is a
   * character sheet's field.
   */
  #unlinkedUse({ given }: Sheet): Message[] {
    const { text = '', at } = given.get(UNLINKED_USE) ?? {};
    const search = (name: string): readonly Header[] => this.library.headers?.with(name) ?? [];
    const isNote = (note: string): boolean =>
      notesUsedAs({ note, from: 'block' }, this.source.file, search).some(
        (other) => other.defines && other.source.file !== this.source.file,
      );
    const notes = at ? [[text], text.split(/, */)].find((names) => names.every(isNote)) : undefined;
    if (!at || !notes) return [];
    const line = `use: ${asLinks(notes)}`;
    const reason = `No definitions are taken from ${quote(text)}, because this line is missing a colon or a link's brackets. Write “${line}”.`;
    return [
      unresolved(warning('needs-use', at, reason, [{ title: `Change to “${line}”`, ...rangeOf(at), text: line }])),
    ];
  }

  #unusedItemsIn(sheet: Sheet, index: number): Message[] {
    const { headers } = this.library;
    const { file, blocks } = this.source;
    const block = blocks[index];
    const { files } = this.#open().imports;
    const isUsed = (other: string): boolean => other === file || files.includes(other);
    if (!headers || !block || sheet.onlyDefines) return [];
    const linkTo = (target: string): string => linkBetween(file, target, (name) => headers.with(name));
    const { unused } = this.library;
    const around = { document: this.document, index, block, isUsed, linkTo };
    return [...itemsNeedUse(sheet, unused, around), ...coinsNeedUse(sheet, unused, around)];
  }

  #open(): { imports: Imports; document: OpenDocument } {
    if (this.#opened) return this.#opened;
    const imports = this.library.importsOf(this.header);
    const isNew = ({ id }: System): boolean =>
      !this.header.systemIds.has(id) && !imports.shared.systems.some((own) => own.id === id);
    const systems = (this.host ? this.host.#namedSystems() : []).filter(isNew);
    const shared = withImports(imports.shared, systems.length > 0 ? [{ systems, itemsIn: () => [] }] : []);
    this.#opened = { imports, document: this.header.open(shared) };
    return this.#opened;
  }

  #namedSystems(): System[] {
    const { systems } = this.shared;
    const isKnown = (id: string): boolean => systems.some((system) => system.id === id);
    const ids = this.header.systemsNamed.flatMap((text) => systemIdsIn(text, isKnown));
    return systems.filter(({ id }) => ids.includes(id) || ids.includes('all'));
  }
}

/**
 * A problem with a note that one block names is reported only at that line. Other problems are reported on every block.
 */
function placed({ message, use }: UseProblem, { given, line }: Sheet): Message[] {
  const own = given.get('use');
  const at = rangeOf(own?.at ?? { line: Math.max(line, 1), column: 1 });
  if (use?.from !== 'block') return [{ ...message, ...at }];
  const named = own?.lines?.get(use.note);
  if (!named) return own?.at && notesIn(own.text).includes(use.note) ? [{ ...message, ...at }] : [];
  const start = rangeOf({ line: named.line, column: named.column });
  return [{ ...message, ...named, fixes: [{ title: 'Not gear', ...start, text: '// ' }] }];
}
