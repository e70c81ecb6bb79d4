import * as v from 'valibot';
import { formatNumber } from '../basics/numbers.js';
import { clip, quote } from '../basics/text.js';
import { limits } from '../index.js';
import { FileFault } from './sheet.js';

const AMOUNT = `a number from 0 to ${formatNumber(limits.quantity)}`;

/** A count or a weight. Both programs sometimes store one as text. */
export const amount = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.decimal(AMOUNT), v.transform(Number))], AMOUNT),
  v.minValue(0, AMOUNT),
  v.maxValue(limits.quantity, AMOUNT),
);

/** Puts a name on one line, and cuts it to a sensible length. */
export function cleanName(name: string): string {
  return clip(name.replace(/[\s\p{Cc}]+/gu, ' ').trim(), 200);
}

/** A field that does not affect any weight. An invalid value is treated as missing, and is not an error. */
export function hint<Schema extends v.GenericSchema>(schema: Schema) {
  return v.fallback(v.optional(schema), undefined);
}

export function listField<Schema extends v.GenericSchema>(schema: Schema) {
  return v.nullish(v.array(schema, 'a list'), []);
}

export const label = hint(v.pipe(v.string(), v.transform(cleanName)));
export const flag = hint(v.boolean());
export const id = hint(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));

const coins = v.nullish(amount, 0);
export const purse = v.nullish(v.object({ pp: coins, gp: coins, ep: coins, sp: coins, cp: coins }));

/** Checks part of a file. A fault names the field, and the item that it belongs to. */
export function checked<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true, message: ({ expected }) => expectation(expected) });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const names = (issue.path ?? []).map(({ value }) => nameIn(value)).filter(Boolean);
  const found = issue.input === undefined ? 'is missing' : `is ${clip(JSON.stringify(issue.input), 40)}`;
  const expected = issue.input === undefined ? '' : `, where ${issue.message} was expected`;
  throw new FileFault(`“${v.getDotPath(issue)}”${names[0] ? ` (of ${quote(names[0])})` : ''} ${found}${expected}.`);
}

function expectation(expected: string | null): string {
  return expected === 'Object' ? 'an object' : (expected ?? 'something else');
}

function nameIn(value: unknown): string | undefined {
  if (v.is(v.object({ system: v.object({ identified: v.literal(false) }) }), value)) return 'an unidentified item';
  const named = v.safeParse(v.object({ name: label, definition: hint(v.object({ name: label })) }), value);
  return named.success ? (named.output.name ?? named.output.definition?.name) : undefined;
}
