// What the other documents of a campaign define, for a document that uses a name and does not define it.
import { groupBy, quote } from '../basics/text.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import type { Edition, Item } from '../catalogue/item.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import type { Source } from '../define/drafts.js';
import type { Shared } from '../define/options.js';
import { rules } from '../define/systems/rule.js';
import { type Message, warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { gearLines } from '../properties/gear.js';
import { holdsGear } from '../properties/names.js';
import { entriesOf } from '../properties/settings.js';
import { poundsIn } from '../read/resolve/fragments.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { brokenSystem, faultOf } from '../settings/broken-system.js';
import { isMap } from '../settings/schemas.js';
import type { Sheet } from '../sheets/carrier.js';
import { allOf } from '../words/names.js';
import type { DocumentSource } from './directory.js';

/** A document, as far as the library needs it. */
export interface Lender {
  source: DocumentSource;
  document: { shared: Shared };
  /** Takes in what it lacks itself, since one definition may rest on another. */
  borrow(): void;
}

/** A name that other documents define. */
interface Listed {
  name: string;
  /** Its words, with a space at each end, to be looked for in a text. */
  phrase: string;
  lenders: Lender[];
}

export interface Loan {
  source: Source;
  /** The files that disagree about an item, by the item's key. */
  disputed: ReadonlyMap<string, readonly string[]>;
}

const phraseOf = (text: string): string => ` ${wordsOf(text).join(' ')} `;

export class Library {
  #listed: { items: Listed[]; systems: Listed[] } | undefined;

  /** `documents` lists those that may define something, and `open` reads one's own definitions. */
  constructor(
    private readonly documents: () => Iterable<DocumentSource>,
    private readonly open: (source: DocumentSource) => Lender,
  ) {}

  /** The definitions that a document mentions and lacks. Each is taken as its own document understands it. */
  lendTo({ source, document: { shared } }: Lender): Loan | undefined {
    this.#listed ??= this.#list();
    const { items, systems } = this.#listed;
    if (items.length + systems.length === 0) return undefined;
    const lines = linesOf(source, shared);
    const elsewhere = (listed: readonly Listed[]): Listed[] =>
      listed
        .map((each) => ({ ...each, lenders: each.lenders.filter((lender) => lender.source.file !== source.file) }))
        .filter(({ lenders }) => lenders.length > 0);
    const text = phraseOf(lines.flatMap(partsWithNoWeight).join('\n'));
    const named = phraseOf(lines.filter((line) => /system|base/i.test(line)).join('\n'));
    const ownSystems = elsewhere(systems).filter(
      ({ name, phrase, lenders }) =>
        !shared.systems.some(({ id }) => id === name) &&
        (named.includes(phrase) ||
          lenders.some((lender) => usesWordsOf(systemIn(lender, name), lines, shared.lexicon))),
    );
    const ownItems = elsewhere(
      items.filter(({ name, phrase }) => text.includes(phrase) && !shared.lexicon.catalogue.get(keyOf(name))),
    );
    if (ownSystems.length + ownItems.length === 0) return undefined;
    for (const { lenders } of [...ownSystems, ...ownItems]) for (const lender of lenders) lender.borrow();

    const disputed = ownItems.filter(({ name, lenders }) =>
      differ(lenders.map((lender) => itemIn(lender, name, '2014'))),
    );
    const agreed = ownItems.filter((each) => !disputed.includes(each));
    return {
      source: {
        items: [],
        lentItems: (edition) =>
          agreed.flatMap(({ name, lenders }) => itemIn(lenders[0] as Lender, name, edition) ?? []),
        systems: ownSystems.map((listed) => ({
          title: listed.name,
          head: { text: '', children: [] },
          code: systemOf(listed),
        })),
        origin: ' in another file',
        messages: [],
      },
      disputed: new Map(disputed.map(({ name, lenders }) => [keyOf(name), filesOf(lenders)])),
    };
  }

  #list(): { items: Listed[]; systems: Listed[] } {
    const lenders = [...this.documents()].map((source) => this.open(source));
    const listOf = (namesIn: (shared: Shared) => readonly string[]): Listed[] => {
      const all = lenders.flatMap((lender) =>
        [...new Set(namesIn(lender.document.shared))].map((name) => ({ name, lender })),
      );
      return [...groupBy(all, ({ name }) => phraseOf(name))].map(([phrase, same]) => ({
        name: same[0]?.name ?? '',
        phrase,
        lenders: [...new Set(same.map(({ lender }) => lender))],
      }));
    };
    return {
      items: listOf(({ lexicon }) => lexicon.catalogue.ownItems().flatMap(({ name, aliases }) => [name, ...aliases])),
      systems: listOf(({ systems }) =>
        systems.filter((system) => rules.has(system) || faultOf(system)).map(({ id }) => id),
      ),
    };
  }
}

export function mayDefine({ blocks, frontMatter }: DocumentSource): boolean {
  return (
    blocks.some(({ text }) => /define/i.test(text)) ||
    (isMap(frontMatter) && (frontMatter.items ?? frontMatter.systems) !== undefined)
  );
}

/** All the text in which a document may use a name. */
function linesOf(source: DocumentSource, { defaults, layers }: Shared): string[] {
  const gear = entriesOf(source).flatMap(([name, value]) => (holdsGear(name) && gearLines(name, value)) || []);
  return [
    ...gear.map(({ text }) => text),
    ...source.blocks.flatMap(({ text, meta }) => [`system ${meta ?? ''}`, ...text.split('\n')]),
    `system ${defaults.get('system')?.text ?? ''}`,
    ...layers.flatMap(({ systems }) =>
      systems.flatMap(({ head }) =>
        head.children.flatMap((field) => [field, ...field.children]).map(({ text }) => text),
      ),
    ),
  ];
}

/** An item whose line gives its weight lacks nothing, so another file's thing of that name must not change it. */
function partsWithNoWeight(line: string): string[] {
  const hasWeight = (part: string): boolean =>
    [...part.matchAll(/\d ?([a-z]+)( wt\b)?/gi)].some(([, unit = '', inCoins]) => inCoins ?? poundsIn(unit));
  return line.split(/[,;](?![^()]{0,99}\))/).filter((part) => !hasWeight(part));
}

function systemIn({ document }: Lender, id: string): System {
  return document.shared.systems.find((system) => system.id === id) as System;
}

/** A party's member may name no system, and still use the tags, settings or unit of the party's. */
function usesWordsOf({ tags = {}, settings = {}, unit }: System, lines: readonly string[], known: Lexicon): boolean {
  const details = lines
    .flatMap((line) => line.toLowerCase().match(/(?<=[(,;] ?)[^(),;]+(?=[),;])/g) ?? [])
    .map((detail) => detail.trim());
  const keys = lines.map((line) => line.toLowerCase().split(':', 1)[0]?.trim());
  const isCost = (detail: string): boolean =>
    /^\d/.test(detail) && [unit.one, unit.many].includes(detail.split(' ')[1] ?? '');
  return (
    Object.keys(tags).some((tag) => !known.tags.has(tag) && details.includes(tag)) ||
    Object.keys(settings).some((setting) => !known.settings.has(setting) && keys.includes(setting)) ||
    (!known.costUnits.has(unit.many) && !poundsIn(unit.many) && details.some(isCost))
  );
}

function itemIn({ document }: Lender, name: string, edition: Edition): Item | undefined {
  return document.shared
    .lexiconIn(edition)
    .catalogue.ownItems()
    .find((item) => [item.name, ...item.aliases].some((own) => keyOf(own) === keyOf(name)));
}

function filesOf(lenders: readonly Lender[]): string[] {
  return lenders.map(({ source }) => source.file);
}

/** Whether definitions say different things. Where each stands is no difference. */
function differ(definitions: readonly unknown[]): boolean {
  const replacer = (key: string, value: unknown): unknown =>
    key === 'at' ? undefined : key === 'base' ? (rules.get(value as System) ?? value) : value;
  return definitions.length > 1 && new Set(definitions.map((each) => JSON.stringify(each, replacer))).size > 1;
}

function systemOf({ name, lenders }: Listed): System {
  const found = lenders.map((lender) => systemIn(lender, name));
  const [first] = found as [System];
  const files = filesOf(lenders);
  if (differ(found.map((system) => rules.get(system) ?? faultOf(system))))
    return brokenSystem(
      name,
      first.unit,
      `it is defined differently in ${allOf(files.slice(0, 5))}. Remove or rename all but one.`,
    );
  return faultOf(first) ? brokenSystem(name, first.unit, `in ${files[0]}, ${faultOf(first)}`) : first;
}

/** Whether a block has a name that its document does not know exactly, and which another may define. */
export function mayLack({ inventory, messages, assumptions, catalogue, source }: Sheet): boolean {
  const listed = [...inventory.entries, ...inventory.notCarried, ...[...inventory.hidden.values()].flat()];
  return (
    messages.length + assumptions.length > 0 ||
    // A word in brackets may be another system's tag.
    /\([a-z]/i.test(source) ||
    listed.some(({ name, item, pack }) => !isCalled(pack?.name ?? name, pack?.item ?? item, catalogue))
  );
}

function isCalled(name: string, item: Item, catalogue: Catalogue): boolean {
  return catalogue.get(keyOf(name)) === item;
}

/** A warning for each entry that several other documents define, unless its own line gives a figure. */
export function disputesIn({ inventory }: Sheet, { disputed }: Loan): Message[] {
  return inventory.entries.flatMap((entry) => {
    const files = disputed.get(keyOf(entry.name));
    if (!files || entry.weightStated || entry.costs) return [];
    const reason = `${quote(entry.name)} is defined differently in ${allOf(files.slice(0, 5))}, so none of those is used. Keep one, or define it in this document.`;
    return warning('duplicate-setting', entry, reason);
  });
}
