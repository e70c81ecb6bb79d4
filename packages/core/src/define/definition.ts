import { holdsThings, type Item, type ItemKind, idOf, UNKNOWN_POUNDS, type WeaponProperty } from '../catalogue/item.js';
import { Fault } from './fault.js';
import type { ItemFields } from './field-schemas.js';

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
  /** The worth of one: gold pieces or the first of the document's own coins, or text such as `'5 sp'`. */
  price?: number | string;
  /** How many pieces its weight, price and cost are for. @default 1 */
  bundle?: number;
  properties?: string | readonly WeaponProperty[];
  /** @default true if it requires attunement */
  magic?: boolean;
  attunement?: boolean;
  /** The cost of one: by system id, or text such as `'2 slots, 1 unit'`. */
  cost?: string | Readonly<Record<string, number>>;
  /** Makes it a pack of these items, typed as in a block. */
  contents?: string | readonly string[];
  /** Makes it an extradimensional container for this weight, or for a cost such as `'10 slots'`. */
  holds?: number | string;
  /** Makes it an ordinary container with this limit. Its contents count as usual. */
  limit?: number | string;
  /** `bulky`, and the tags that systems declare. */
  tags?: string | readonly string[];
}

/** Splits a name such as `+1 Longsword` or `Longsword +1` into its bonus and the plain name. */
export function splitBonus(name: string): { bonus: string; plain: string } | undefined {
  const [, before, rest, start, after] = /^(\+\d) +(.+)$|^(.+?),? +(\+\d)$/.exec(name) ?? [];
  const [bonus, plain] = [before ?? after, rest ?? start];
  return bonus && plain ? { bonus, plain } : undefined;
}

/**
 * Builds an item from its checked fields, without its aliases. `replaced` is the existing item of that name, and
 * `plain` is the ordinary version of a magic item, such as the longsword for `+1 Longsword`.
 */
export function defineItem(name: string, fields: ItemFields, replaced?: Item, plain?: Item): Item {
  const { properties, contents, tags } = fields;
  const model = fields.countsAs ?? replaced ?? plain;
  const attunement = fields.attunement ?? model?.attunement;
  const magic = fields.magic ?? (attunement || splitBonus(name) !== undefined || model?.magic);
  return {
    ...model,
    id: replaced?.id ?? idOf(name),
    baseId: model?.baseId ?? idOf(name),
    name: replaced?.name ?? name,
    aliases: [],
    base: model?.base ?? name,
    kind: kindOf(fields, model),
    ...weightAndPrice(fields, model, magic),
    properties: properties ?? model?.properties,
    magic,
    attunement,
    ...costsOf(fields, model),
    contents: contents ?? model?.contents,
    ...limitsOf(fields, model),
    tags: tags ?? model?.tags,
    vague: undefined,
    generic: undefined,
  };
}

/** Converts the definition's costs, which may be for a bundle, to costs for one piece. */
function costsOf({ cost, bundle = 1 }: ItemFields, model: Item | undefined): Pick<Item, 'costs' | 'bundle'> {
  const own = Object.entries(cost ?? {}).map(([id, figure]) => [id, figure / bundle]);
  return {
    costs: cost ? { ...model?.costs, ...Object.fromEntries(own) } : model?.costs,
    bundle: bundle > 1 ? bundle : model?.bundle,
  };
}

function limitsOf({ holds, limit }: ItemFields, model: Item | undefined): Pick<Item, 'holds' | 'limit'> {
  const pounds = holds ? (holds.pounds ?? Number.MAX_SAFE_INTEGER) : model?.holds && (limit?.pounds ?? model.holds);
  return { holds: pounds, limit: limit ?? holds ?? model?.limit };
}

function kindOf({ kind, properties, contents, holds, limit }: ItemFields, model: Item | undefined): ItemKind {
  if (kind && kind !== model?.kind && /armour|coin|pack/.test(kind) && !(kind === 'pack' && contents)) {
    const advice = { pack: 'Give “contents”.', coin: 'List it under “define money”.' }[kind as string];
    throw new Fault(
      `“kind” cannot make ${kind} by itself. ${advice ?? 'Give “counts as”, such as “counts as: chain shirt”.'}`,
    );
  }
  if (contents) return 'pack';
  if (kind) return kind;
  if (holds || (limit && !holdsThings(model))) return 'container';
  return model?.kind ?? (properties ? 'weapon' : 'gear');
}

function weightAndPrice(
  { weight, price, contents, bundle }: ItemFields,
  model: Item | undefined,
  magic: boolean | undefined,
): Pick<Item, 'pounds' | 'price' | 'estimated' | 'unweighed'> {
  const isWeighed = weight !== undefined || contents !== undefined;
  // The weight and price of a bagged item, such as caltrops, are for the whole bag.
  const pieces = bundle ?? (model?.bagged ? (model.bundle ?? 1) : 1);
  const usual = contents ? 0 : (model?.pounds ?? UNKNOWN_POUNDS);
  // A magic item does not inherit the plain item's price.
  const listPrice = magic && !model?.magic ? undefined : model?.price;
  return {
    pounds: weight === undefined ? usual : weight / pieces,
    price: price === undefined || model?.kind === 'coin' ? listPrice : price / pieces,
    estimated: !isWeighed && model?.estimated,
    unweighed: !isWeighed && (model ? model.unweighed : true),
  };
}
