import { type Item, type ItemKind, idOf, UNKNOWN_POUNDS, type WeaponProperty } from '../catalogue/item.js';
import { Fault } from './fault.js';
import type { Fields } from './field-schemas.js';

/** An author's own item. One with a catalogue item's name changes that item, in packs too. */
export interface ItemDefinition {
  name: string;
  /** Its other names. */
  aliases?: string | readonly string[];
  /** The item whose facts it starts from. */
  countsAs?: string;
  /** @default 'weapon' if it has properties, else 'gear' */
  kind?: ItemKind;
  /** The weight of one: pounds, or text such as `'1.5 kg'`. */
  weight?: number | string;
  /** The worth of one: gold pieces, or text such as `'5 sp'`. */
  price?: number | string;
  properties?: string | readonly WeaponProperty[];
  /** @default true if it requires attunement */
  magic?: boolean;
  attunement?: boolean;
  /** The cost of one: by system id, or text such as `'2 slots, 1 unit'`. */
  cost?: string | Readonly<Record<string, number>>;
  /** Makes it a pack of these items, typed as in a block. */
  contents?: string | readonly string[];
  /** Makes it an extradimensional container for this weight. */
  holds?: number | string;
}

/** `+1 Longsword` or `Longsword +1`, as its bonus and the plain name. */
export function splitBonus(name: string): { bonus: string; plain: string } | undefined {
  const [, before, rest, start, after] = /^(\+\d) +(.+)$|^(.+?),? +(\+\d)$/.exec(name) ?? [];
  const [bonus, plain] = [before ?? after, rest ?? start];
  return bonus && plain ? { bonus, plain } : undefined;
}

/**
 * The item that checked fields describe, without its other names. `replaced` is the known item of that name, and
 * `plain` is the one that a name with a bonus is a magic form of.
 */
export function defineItem(name: string, fields: Fields, replaced?: Item, plain?: Item): Item {
  const { kind, weight, price, properties, cost, contents, holds } = fields;
  const model = fields.countsAs ?? replaced ?? plain;
  if (kind && kind !== model?.kind && /armour|coin|pack/.test(kind) && !(kind === 'pack' && contents))
    throw new Fault(`“kind” cannot make ${kind} by itself. Give ${kind === 'pack' ? '“contents”' : '“countsAs”'}.`);

  const attunement = fields.attunement ?? model?.attunement;
  const magic = fields.magic ?? (attunement || splitBonus(name) !== undefined || model?.magic);
  const isWeighed = weight !== undefined || contents !== undefined;
  // A bag of caltrops is weighed and priced whole.
  const pieces = model?.bagged ? (model.bundle ?? 1) : 1;
  // A magic sword is not to be valued as a plain one.
  const listPrice = magic && !model?.magic ? undefined : model?.price;
  return {
    ...model,
    id: replaced?.id ?? idOf(name),
    baseId: model?.baseId ?? idOf(name),
    name: replaced?.name ?? name,
    aliases: [],
    base: model?.base ?? name,
    kind: contents ? 'pack' : (kind ?? (holds ? 'container' : (model?.kind ?? (properties ? 'weapon' : 'gear')))),
    pounds: weight === undefined ? (contents ? 0 : (model?.pounds ?? UNKNOWN_POUNDS)) : weight / pieces,
    price: price === undefined ? listPrice : price / pieces,
    estimated: !isWeighed && model?.estimated,
    unweighed: !isWeighed && (model ? model.unweighed : true),
    properties: properties ?? model?.properties,
    magic,
    attunement,
    costs: cost ? { ...model?.costs, ...cost } : model?.costs,
    contents: contents ?? model?.contents,
    holds: holds ?? model?.holds,
    vague: undefined,
    generic: undefined,
  };
}
