import * as v from 'valibot';
import { sum } from '../basics/numbers.js';
import { firstFew, groupBy, quote } from '../basics/text.js';
import { type Size, sizes, type WeaponProperty } from '../index.js';
import { beyondSpeed, buildOf } from './beyond-build.js';
import { type BeyondCharacter, type BeyondRow, beyondCharacter, type Modifier } from './beyond-file.js';
import { activeModifiers, scoresOf } from './beyond-scores.js';
import { amount, checked, cleanName } from './fields.js';
import { nestRows, type Placed } from './nest.js';
import { FileFault, type ImportedCharacter } from './sheet.js';

/** The `typeId` of each thing that a player can override. */
const OVERRIDES = { name: '8', weight: '22' } as const;
const TINY_SIZE_ID = 2;
/** By `armorTypeId`, from 1. */
const ARMOUR = ['leather armour', 'scale mail', 'chain mail', 'shield'];
const PROPERTIES: readonly WeaponProperty[] = ['light', 'heavy', 'thrown', 'two-handed'];

/** Reads a character as D&D Beyond's character service gives it. */
export function readBeyond(data: unknown): ImportedCharacter {
  const character = checked(beyondCharacter, data);
  const { race } = character;
  const modifiers = activeModifiers(character);
  const scores = scoresOf(character, modifiers);
  if (scores[0] === undefined)
    throw new FileFault('“stats” has no Strength, where a value with the id 1 was expected.');
  const notes: string[] = [];
  const size = sizeOf(character, modifiers);
  if (character.preferences?.ignoreCoinWeight)
    notes.push('The sheet is set to ignore the weight of coins. To do the same, add “rules: weightless-coins”.');
  return {
    name: character.name,
    race: race?.fullName,
    size,
    level: sum(character.classes, ({ level = 0 }) => level) || undefined,
    scores,
    ...buildOf(character, modifiers, size),
    speed: beyondSpeed(character, modifiers, notes),
    coins: character.currencies ?? undefined,
    ...nestRows(rowsOf(character, notes), notes),
    comments: character.notes?.personalPossessions?.split(/[\r\n]+/),
    notes,
  };
}

/** Where a race offers a choice of sizes, a modifier holds the one chosen. */
function sizeOf({ race }: BeyondCharacter, modifiers: readonly Modifier[]): Size {
  const named = (name: string | undefined): Size | undefined => sizes.find((size) => size === name?.toLowerCase());
  const chosen = modifiers.findLast(({ type }) => type === 'size')?.subType;
  return named(chosen) ?? sizes[(race?.sizeId ?? 0) - TINY_SIZE_ID] ?? named(race?.size) ?? 'medium';
}

function rowsOf({ id: ownId, inventory, customItems, characterValues }: BeyondCharacter, notes: string[]): Placed[] {
  const overrides = groupBy(characterValues, ({ typeId, valueId }) => `${typeId} ${valueId}`);
  const overrideOf = ({ id, entityTypeId }: BeyondRow, typeId: string): unknown =>
    overrides
      .get(`${typeId} ${id}`)
      // Check the type too, since a spell or an action can have the same id as an item.
      ?.findLast(({ valueTypeId }) => !valueTypeId || !entityTypeId || valueTypeId === entityTypeId)?.value;

  const customRows = inventory.filter(({ definition }) => definition.isCustomItem);
  const listedIds = new Set(customRows.map(({ definition }) => definition.id));
  const customWeights = new Map(customItems.map(({ id, weight }) => [id, weight]));
  const unweighed: string[] = [];
  const weighed = (name: string, quantity: number, pounds: number | null | undefined): number => {
    if (quantity > 0 && typeof pounds !== 'number') unweighed.push(quote(name));
    return pounds ?? 0;
  };

  const byId = new Map(inventory.map((row) => [row.id, row]));
  const holderOf = ({ containerEntityId: within }: BeyondRow): BeyondRow | undefined =>
    within === undefined || within === ownId ? undefined : byId.get(within);
  /** The sheet does not count an unequipped container, and hides a row whose parent is no container. */
  const isAway = (row: BeyondRow): boolean => {
    const holder = holderOf(row);
    const isStray = holder
      ? !holder.definition.isContainer
      : ownId !== undefined && (row.containerEntityId ?? ownId) !== ownId;
    return isStray || (row.definition.isContainer === true && row.equipped === false);
  };
  const lightened = new Set<string>();
  /** Returns the factor that a row's container applies to its weight. Weightless containers are marked separately. */
  const multiplierOf = (row: BeyondRow): number => {
    const { isContainer, weightMultiplier = 1, name = '' } = holderOf(row)?.definition ?? {};
    if (!isContainer || weightMultiplier <= 0 || weightMultiplier === 1) return 1;
    lightened.add(
      `What is in ${quote(name)} is written at ${weightMultiplier} times its weight, as the sheet has it. Coins there count in full.`,
    );
    return weightMultiplier;
  };

  const rows = inventory.map((row): Placed => {
    const { definition, quantity } = row;
    const ownName = overrideOf(row, OVERRIDES.name);
    const name = (typeof ownName === 'string' && cleanName(ownName)) || (definition.name ?? '');
    const bundle = definition.weight ?? (definition.isCustomItem ? customWeights.get(definition.id) : undefined);
    const pounds = statedWeight(overrideOf(row, OVERRIDES.weight), name) ?? weighed(name, quantity, bundle);
    return {
      id: row.id,
      within: row.containerEntityId === ownId ? undefined : row.containerEntityId,
      thing: {
        ...factsOf(row, name),
        name,
        quantity,
        poundsEach: (pounds / (definition.bundleSize || 1)) * multiplierOf(row),
      },
      isAway: isAway(row),
    };
  });
  for (const { id, name = '', quantity, weight } of customItems) {
    if (id !== undefined && listedIds.has(id)) continue;
    const thing = { name, quantity, poundsEach: weighed(name, quantity, weight), contents: [] };
    rows.push({ id: undefined, within: undefined, thing });
  }
  const away = rows.flatMap((row) => (row.isAway && row.thing.quantity > 0 ? quote(row.thing.name) : []));
  if (away.length > 0)
    notes.push(
      `Under “Not carried”, since the sheet hides them or has them as unequipped containers: ${firstFew(away, 6)}.`,
    );
  notes.push(...lightened);
  if (unweighed.length > 0) notes.push(`Taken as 0 lb, since the file gives no weight: ${firstFew(unweighed, 6)}.`);
  return rows;
}

function statedWeight(value: unknown, name: string): number | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  const pounds = v.safeParse(amount, value);
  if (pounds.success) return pounds.output;
  throw new FileFault(
    `The weight override of ${quote(name)} is ${quote(String(value))}, where ${pounds.issues[0].message} was expected.`,
  );
}

function factsOf(row: BeyondRow, name: string): Omit<Placed['thing'], 'name' | 'quantity' | 'poundsEach'> {
  const { definition } = row;
  const { type, filterType = '' } = definition;
  const isWeapon = filterType === 'Weapon';
  const has = (property: string): boolean =>
    (definition.properties ?? []).some((own) => own.name?.toLowerCase() === property);
  return {
    equipped: row.equipped,
    magic: definition.magic,
    attunement: row.isAttuned ? 'attuned' : definition.canAttune ? 'unattuned' : undefined,
    base: definition.baseArmorName || (isWeapon && type) || (name === definition.name ? undefined : definition.name),
    sort:
      ARMOUR[(definition.armorTypeId ?? 0) - 1] ??
      (/^(?:Potion|Scroll|Ring|Rod|Staff|Wand)$/.test(filterType) ? filterType : undefined),
    properties: isWeapon ? PROPERTIES.filter(has) : undefined,
    isContainer: definition.isContainer,
    weightless: definition.weightMultiplier === 0,
    coins: row.currency ?? undefined,
    contents: [],
  };
}
