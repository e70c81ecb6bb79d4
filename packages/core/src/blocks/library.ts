// Resolves headers against each other: which notes a document uses, and what they give it.
import { groupsInOrder } from '../basics/cycles.js';
import { remembering } from '../basics/remembering.js';
import { groupBy } from '../basics/text.js';
import type { Edition } from '../catalogue/item.js';
import type { Shared } from '../define/options.js';
import type { Message } from '../model/messages.js';
import { systemIdsIn } from '../settings/systems.js';
import type { Header, Use } from './header.js';
import { type Dispute, disputesAmong, type Offer, offerOf, withOffers } from './loan.js';
import { type UnusedItems, unusedItemsOf } from './needs-use.js';
import { notesUsedAs, unknownNote } from './notes.js';

/** The other documents that a document can see. */
export interface Shelf {
  /** Those that have a name, or a block of that name. */
  with(name: string): readonly Header[];
  /** Those that define something. */
  definers(): Iterable<Header>;
  all(): Iterable<Header>;
}

/** A problem with what a document uses. Its message has no place yet. */
export interface UseProblem {
  message: Message;
  /** Set if the problem is that this note cannot be found. */
  use?: Use;
}

export interface Loan {
  /** The document's options and front matter, with the definitions of the notes that it uses. */
  shared: Shared;
  /** The notes that it uses. */
  files: readonly string[];
  problems: readonly UseProblem[];
}

interface Needs {
  used: Header[];
  /** The other notes among those that define something. */
  lenders: Header[];
  problems: UseProblem[];
}

/** Notes that use each other are resolved in rounds, and each round can follow one more link between definitions. */
const ROUNDS = 5;

/** A cache that holds until a note is added or removed, or changes what it defines. */
export class Library {
  /** By file. */
  readonly #offers = new Map<string, Offer>();
  /** Every offer so far, each after those that it rests on. */
  readonly #inOrder: Offer[] = [];
  readonly #readyIn = new Map<Edition, number>();
  readonly #pools = new Map<string, { disputes: Dispute[]; added: (shared: Shared) => Shared }>();
  #bySystem: Map<string, Array<{ header: Header }>> | undefined;
  #unused: UnusedItems | undefined;

  /** With no shelf, a document is read alone. */
  constructor(readonly shelf?: Shelf) {}

  loanTo(header: Header): Loan {
    const { lenders, problems } = this.#needsOf(header);
    if (lenders.length === 0) return { shared: header.shared, files: [], problems };
    const offers = lenders.map((lender) => this.#offerOf(lender));
    const files = offers.map(({ file }) => file);
    const key = JSON.stringify(files);
    // Documents that use the same notes share one catalogue, and so share the reader's caches too.
    const pool = this.#pools.get(key) ?? {
      disputes: disputesAmong(offers),
      added: remembering((shared: Shared) => withOffers(shared, offers.map(this.#withoutRecursion))),
    };
    this.#pools.set(key, pool);
    const found = problemsWith(header, offers, pool.disputes).map((message) => ({ message }));
    return { shared: pool.added(header.shared), files, problems: [...problems, ...found] };
  }

  /** The files that a document uses, and those that their definitions rest on. */
  filesBehind(header: Header): string[] {
    const notes = groupsInOrder(header, (note) => (note.defines || note === header ? this.#needsOf(note).used : []));
    return notes.flat().flatMap((note) => (note === header ? [] : note.source.file));
  }

  /** The new items that the campaign's notes define. */
  get unused(): UnusedItems {
    this.#unused ??= unusedItemsOf([...(this.shelf?.definers() ?? [])].map((header) => this.#offerOf(header)));
    return this.#unused;
  }

  readonly #needsOf = remembering((header: Header): Needs => {
    const { file } = header.source;
    const used = new Set<Header>();
    const problems: UseProblem[] = [];
    for (const use of header.uses) {
      const found = notesUsedAs(use, file, (name) => this.shelf?.with(name) ?? [header]);
      if (found.length === 1) used.add(found[0] as Header);
      else problems.push({ use, message: unknownNote(use, found, this.shelf !== undefined) });
    }
    const all = new Set([...used, ...this.#definersOfSystems(header, [header, ...used])]);
    return {
      used: [...all],
      lenders: [...all].filter((other) => other.defines && other.source.file !== file),
      problems,
    };
  });

  /** The notes that define a system which a document names, and does not get from `known` or the options. */
  #definersOfSystems({ systemsNamed, shared }: Header, known: readonly Header[]): Header[] {
    const isKnown = (id: string): boolean =>
      id === 'all' || shared.systems.some((system) => system.id === id) || known.some((own) => own.systemIds.has(id));
    const definersOf = (id: string): Header[] => {
      this.#bySystem ??= groupBy(
        [...(this.shelf?.definers() ?? [])].flatMap((header) => [...header.systemIds].map((own) => ({ own, header }))),
        ({ own }) => own,
      );
      return this.#bySystem.get(id)?.map(({ header }) => header) ?? [];
    };
    return systemsNamed
      .flatMap((text) => systemIdsIn(text, (id) => isKnown(id) || definersOf(id).length > 0))
      .flatMap((id) => (isKnown(id) ? [] : definersOf(id)));
  }

  #offerOf(header: Header): Offer {
    const isUnread = ({ source }: Header): boolean => !this.#offers.has(source.file);
    const unread = (note: Header): Header[] => this.#needsOf(note).lenders.filter(isUnread);
    for (const group of isUnread(header) ? groupsInOrder(header, unread) : []) {
      for (let round = 0; round < (group.length > 1 ? ROUNDS : 1); round++) {
        const offers = group.map((note) => this.#makeOffer(note));
        for (const offer of offers) {
          this.#offers.set(offer.file, offer);
          this.#inOrder.push(offer);
        }
      }
    }
    return this.#offers.get(header.source.file) as Offer;
  }

  #makeOffer(note: Header): Offer {
    const { lenders, problems } = this.#needsOf(note);
    const offers = lenders.flatMap((lender) => this.#offers.get(lender.source.file) ?? []);
    const [own] = [
      ...problems.filter(({ use }) => use?.from !== 'options').map(({ message }) => message),
      ...problemsWith(note, [], disputesAmong(offers)),
    ];
    const reason = `This document uses ${note.source.file}, which has a problem. ${own?.reason}`;
    // In a cycle, an error in an earlier round may only mean that a definition had not arrived yet.
    const inherited = offers.map(({ problem }) => problem).find(isLasting);
    return offerOf(note, withOffers(note.shared, offers), own ? { ...own, reason } : inherited);
  }

  /** An edition's items are made when first wanted. Making them in order keeps a long chain off the call stack. */
  readonly #withoutRecursion = (offer: Offer): Offer => ({
    ...offer,
    itemsIn: (edition) => {
      for (const earlier of this.#inOrder.slice(this.#readyIn.get(edition))) earlier.itemsIn(edition);
      this.#readyIn.set(edition, this.#inOrder.length);
      return offer.itemsIn(edition);
    },
  });
}

function isLasting(problem: Message | undefined): boolean {
  return problem?.ruleId === 'unknown-note' || problem?.severity === 'error';
}

function problemsWith(header: Header, offers: readonly Offer[], disputes: readonly Dispute[]): Message[] {
  return [
    ...disputes.filter(({ isSettledBy }) => !isSettledBy(header)).map(({ message }) => message),
    ...offers.flatMap(({ problem }) => problem ?? []),
  ].slice(0, 5);
}
