import { groupBy, quote } from '../basics/text.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import type { Item } from '../catalogue/item.js';
import { keyOf } from '../catalogue/words.js';
import { error } from '../model/messages.js';
import { readItems } from '../read/resolve/fragments.js';
import { type Lexicon, lexiconOf } from '../read/tokens/lexicon.js';
import { defineItem, splitBonus } from './definition.js';
import { type DefinitionSource, type Draft, MOST_PROBLEMS, START } from './drafts.js';
import { attempt, definedTwice, Fault } from './fault.js';
import { LONGEST_TEXT } from './field-schemas.js';
import { fieldReader } from './fields.js';
import type { Counting } from './figures.js';
import { OwnItems } from './own-items.js';

/** The built-in catalogue, with the items `lent` by other documents and then the sources' own. Problems go to each source. */
export function defineItems(
  sources: readonly DefinitionSource[],
  lent: readonly Item[],
  plain: Lexicon,
  systems: readonly Counting[],
): Catalogue {
  const items = new OwnItems(plain.catalogue);
  for (const item of lent) items.define(item, [item.name, ...item.aliases], undefined);
  // Make a new lexicon each time. The reader caches by lexicon, and the next definition may change what a name means.
  const lexicon = (): Lexicon => lexiconOf(items, plain);
  const readFields = fieldReader(lexicon, systems);
  const lastToUse = new Map<unknown, Draft>();
  for (const source of sources)
    for (const draft of source.items) for (const value of draft.fields.values()) lastToUse.set(value, draft);
  const apart = aliasesApart(sources, plain.catalogue);
  const claimed = new Set<readonly string[]>();
  const inBlocks = new Map<string, string>();

  const define = (draft: Draft): Item => {
    const fields = readFields(draft);
    const { name, aliases = [] } = fields;
    if (!name) throw new Fault('“name” is missing. Give the item a name.');
    const known = items.get(keyOf(name));
    const replaced = apart.has(draft) && keyOf(known?.name ?? '') !== keyOf(name) ? undefined : known;
    const magic = splitBonus(name);
    const item = defineItem(
      name,
      fields,
      replaced,
      magic ? readItems(magic.plain, lexicon())[0]?.item : plain.catalogue.get(keyOf(name)),
    );
    const spellings = magic ? [name, `${magic.bonus} ${magic.plain}`, `${magic.plain} ${magic.bonus}`] : [name];
    // YAML aliases let many items share one list of names. The last item ends up with those names, so to save time give
    // them only to the first and the last.
    const isLast = [...draft.fields].some(
      ([field, value]) => /alias|names/i.test(field) && lastToUse.get(value) === draft,
    );
    items.define(item, isLast || !claimed.has(aliases) ? [...spellings, ...aliases] : spellings, replaced);
    claimed.add(aliases);
    return item;
  };

  const defineFrom = (draft: Draft, { origin, messages }: DefinitionSource): void => {
    const { fields, details, columns, at = START } = draft;
    const item = attempt(() => define(draft));
    const subject = nameOfDraft(draft) ? quote(nameOfDraft(draft)) : 'an item';
    if (item instanceof Fault) {
      const reason = `In the definition of ${subject}${origin}, ${item.problem}`;
      messages.push(error('invalid-definition', item.at ?? at, reason, item.fixes));
    } else if (!origin) {
      const text = JSON.stringify([[...fields], details, columns]);
      if ((inBlocks.get(item.id) ?? text) !== text) messages.push(definedTwice(subject, at));
      inBlocks.set(item.id, text);
    }
  };
  for (const source of sources)
    for (const draft of source.items)
      if (!source.origin || source.messages.length < MOST_PROBLEMS) defineFrom(draft, source);
  return items.finish((item) => withInheritedCosts(item, systems));
}

function nameOfDraft({ fields }: Draft): string {
  const name = fields.get('name');
  return typeof name === 'string' ? name.trim() : '';
}

/**
 * Returns the definitions that must become separate items. If an author defines both `Handaxe` and its alias `Hatchet`,
 * the one that uses the alias is split off.
 */
function aliasesApart(sources: readonly DefinitionSource[], catalogue: Catalogue): Set<Draft> {
  const named = sources.flatMap(({ items, origin }) =>
    items.map((draft) => {
      const key = keyOf(nameOfDraft(draft).slice(0, LONGEST_TEXT));
      return { draft, key, origin, item: catalogue.get(key) };
    }),
  );
  const groups = groupBy(named, ({ item, origin }) => item && item.id + origin);
  const apart = [...groups.values()].flatMap((group) =>
    group.some(({ key }) => key !== group[0]?.key)
      ? group.filter(({ key, item }) => item && key !== keyOf(item.name))
      : [],
  );
  return new Set(apart.map(({ draft }) => draft));
}

function withInheritedCosts(item: Item, systems: readonly Counting[]): Item {
  return item.costs ? { ...item, costs: inherited(item.costs, systems) } : item;
}

/** Fills in an item's cost for each system that has none stated, from the systems that it is based on. */
function inherited(stated: Readonly<Record<string, number>>, systems: readonly Counting[]): Record<string, number> {
  const costs = new Map(Object.entries(stated));
  for (const { id, builtOn = [] } of systems) {
    const cost = [id, ...builtOn].map((owner) => costs.get(owner)).find((figure) => figure !== undefined);
    if (cost !== undefined) costs.set(id, cost);
  }
  return Object.fromEntries(costs);
}
