// The names that a document could use, for an editor's completion.
import type { Header } from './header.js';
import type { Library } from './library.js';
import { linkBetween } from './notes.js';
import type { Page } from './page.js';

export type NameKind = 'block' | 'note' | 'used note' | 'system' | 'item';

/** A name, and the other file that it comes from. */
export interface CampaignName {
  name: string;
  file?: string;
}

/**
 * Lists names for completion, the document's own first. A note's name is its link text. `used note` lists only the
 * notes that define something.
 */
export function namesAround({ header, shared, source }: Page, library: Library, kind: NameKind): CampaignName[] {
  const { headers } = library;
  const others = [...(headers?.all() ?? [])].filter((other) => other.source.file !== source.file);
  const inOthers = (namesIn: (other: Header) => Iterable<string | undefined>): CampaignName[] =>
    others.flatMap((other) => [...namesIn(other)].flatMap((name) => (name ? { name, file: other.source.file } : [])));
  const linkTo = (other: Header): string[] => [
    linkBetween(source.file, other.source.file, (name) => headers?.with(name) ?? []).slice(2, -2),
  ];
  const finders: Record<NameKind, () => CampaignName[]> = {
    block: () => [...header.names.flatMap((name) => (name ? { name } : [])), ...inOthers(({ names }) => names)],
    note: () => inOthers(linkTo),
    'used note': () => inOthers((other) => (other.defines ? linkTo(other) : [])),
    system: () => [...shared.systems.map(({ id }) => ({ name: id })), ...inOthers(({ systemIds }) => systemIds)],
    item: () => [
      ...shared.lexicon.catalogue.ownItems().map(({ name }) => ({ name })),
      ...[...library.unused.files.values()].flat().map(({ item, file }) => ({ name: item.name, file })),
    ],
  };
  const all = finders[kind]();
  return [...new Map(all.toReversed().map((each) => [each.name, each])).values()].reverse();
}
