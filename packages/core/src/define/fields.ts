import { oneOf, quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';
import { keyOf } from '../catalogue/words.js';
import type { Where } from '../model/messages.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { changeStart } from '../settings/fixes.js';
import { parsed, settingText } from '../settings/schemas.js';
import { fieldsOf } from './details.js';
import type { Draft } from './drafts.js';
import { attempt, Fault } from './fault.js';
import { checksFor, type ItemField, type ItemFields, LONGEST_TEXT } from './field-schemas.js';
import { type Counting, sortFigure } from './figures.js';

const OTHER_SPELLINGS: ReadonlyArray<[string, ItemField]> = [
  ['alias', 'aliases'],
  ['other names', 'aliases'],
  ['counts as', 'countsAs'],
  ['as', 'countsAs'],
  ['requires attunement', 'attunement'],
  ['value', 'price'],
  ['worth', 'price'],
];

/**
 * Returns a function that checks one definition's fields. `lexicon` includes everything that has been defined so far.
 */
export function fieldReader(lexicon: () => Lexicon, systems: readonly Counting[]): (draft: Draft) => ItemFields {
  const checks = checksFor(lexicon, systems);
  const names = Object.keys(checks) as ItemField[];
  const fieldsByKey = new Map(
    [...names.map((name) => [name, name] as const), ...OTHER_SPELLINGS].map(([name, field]) => [keyOf(name), field]),
  );
  // Cache by value, since YAML aliases let any number of items share one long list.
  const read = new Map(
    (['aliases', 'properties', 'cost', 'contents'] as ItemField[]).map((field) => [field, new Map<unknown, unknown>()]),
  );

  const check = (field: ItemField, spelling: string, value: unknown, at: Where | undefined): unknown => {
    const [expected, schema] = checks[field];
    const output = read.get(field)?.get(value) ?? attempt(() => parsed<unknown>(schema, value));
    if (output instanceof Fault) throw new Fault(`${quote(spelling)} ${output.problem}`, at);
    if (output === undefined) {
      const found = settingText(value);
      throw new Fault(`${quote(spelling)} must be ${expected}${found ? `, not ${quote(found)}` : ''}.`, at);
    }
    read.get(field)?.set(value, output);
    return output;
  };

  const fieldFor = (spelling: string, value: unknown, hasModel: boolean): ItemField | undefined => {
    const named = fieldsByKey.get(keyOf(spelling.slice(0, LONGEST_TEXT)));
    // Choose the field by the value's unit, not by the name that was typed: `cost: 250 gp` is a price.
    const isBare = named === 'countsAs' || named === 'cost' || spelling === value;
    const sorted = isBare && typeof value === 'string' ? sortFigure(value, lexicon()) : undefined;
    return sorted ?? named ?? (isBare && !hasModel ? 'countsAs' : undefined);
  };

  return (draft) => {
    const checked: Partial<Record<ItemField, unknown>> = {};
    for (const [spelling, value] of fieldsOf(draft, lexicon())) {
      const at = draft.fieldsAt?.get(spelling);
      const field = fieldFor(spelling, value, checked.countsAs !== undefined);
      if (!field) throw notAField(spelling, names, at);
      if (value === undefined || value === null) continue;
      const output = check(field, spelling, value, at);
      checked[field] = field === 'cost' ? Object.assign({}, checked.cost, output) : output;
    }
    return checked as ItemFields;
  };
}

function notAField(spelling: string, fields: readonly ItemField[], at: Where | undefined): Fault {
  const names = fields.map((field) => field.replace('countsAs', 'counts as'));
  const meant = nearest(spelling.toLowerCase(), names);
  const advice = meant ? `Did you mean “${meant}”?` : `Use ${oneOf(names)}.`;
  return new Fault(
    `${quote(spelling)} is not a field. ${advice}`,
    at,
    meant && at ? changeStart(at, spelling, meant) : [],
  );
}
