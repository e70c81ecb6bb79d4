// Schemas for options and front matter. YAML aliases can turn a small text into a huge or circular value. So no schema
// here looks deeper than it must, and no value is converted to text before it has passed a schema.
import * as v from 'valibot';
import { limits } from '../model/limits.js';

/** Whether a value is a plain object, and not a list, a date or a function. */
export function isMap(value: unknown): value is Readonly<Record<string, unknown>> {
  return /^\[object (?:Object|Module)\]$/.test(Object.prototype.toString.call(value));
}

/** A schema that accepts a string, number or boolean, and converts it to text. */
export function scalar(longest: number): v.GenericSchema<unknown, string> {
  return v.pipe(v.union([v.string(), v.number(), v.bigint(), v.boolean()]), v.transform(String), v.maxLength(longest));
}

/** A schema for a list, which checks the length before it checks any value. */
export function listSchema<T>(value: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    v.array(value),
  );
}

/** Returns the schema's output, or undefined if the input is invalid. */
export function parsed<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T | undefined {
  const result = v.safeParse(schema, input, { abortEarly: true });
  return result.success ? result.output : undefined;
}

const MOST_VALUES = 1000;

/** A setting's value, as the text that a block would give. */
export function settingText(value: unknown): string | undefined {
  const one = scalar(limits.lineLength);
  const texts = parsed(listSchema(v.nullish(one, ''), MOST_VALUES), Array.isArray(value) ? value : [value]);
  const fits = texts && texts.reduce((length, text) => length + text.length, 0) <= limits.lineLength;
  return fits ? texts.join(', ').replace(/\s+/g, ' ').trim() : undefined;
}
