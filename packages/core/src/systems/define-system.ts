import * as v from 'valibot';
import { oneOf, quote } from '../basics/text.js';
import { abilities } from '../model/character.js';
import type { System } from '../model/system.js';
import { KEYS } from '../settings/settings.js';

export function isSystemId(id: string): boolean {
  return /^(?!all$|none$)[a-z0-9][a-z0-9-]*$/.test(id);
}

let schema: v.GenericSchema | undefined;

/** Each field's message says what it must be. */
function systemSchema(): v.GenericSchema {
  const field = (expected: string, check: v.GenericSchema) => v.message(check, expected);
  const text = v.pipe(v.string(), v.regex(/\S/));
  const hook = field('a function', v.function());
  const described = (example: string, name: v.GenericSchema<string>) =>
    v.nullish(
      field(
        `a description of each by its name, such as { ${example}: "…" }`,
        v.pipe(
          v.custom<Record<string, unknown>>((map) => !Array.isArray(map)),
          v.record(name, v.string()),
        ),
      ),
    );
  const words = v.pipe(v.string(), v.regex(/^[a-z]+(?:[ -][a-z]+)*$/));
  const scores = [...abilities, ...abilities.map((ability) => `${ability} mod`), 'level'];
  return v.object(
    {
      id: field('lower-case letters, digits and hyphens', v.pipe(v.string(), v.check(isSystemId))),
      name: field('some text', text),
      unit: field('{ one, many }, such as { one: "slot", many: "slots" }', v.object({ one: text, many: text })),
      rows: hook,
      capacity: hook,
      statuses: v.nullish(hook),
      verdict: v.nullish(hook),
      describe: v.nullish(hook),
      needsWeight: v.nullish(hook),
      weigh: v.nullish(hook),
      strengthFrom: v.nullish(hook),
      needsOf: v.nullish(hook),
      counts: described('readied', text),
      kinds: v.nullish(field('a function for each name', v.record(text, v.function()))),
      tags: described('fragile', words),
      settings: described(
        'porters',
        v.pipe(
          words,
          v.check((key) => !KEYS.has(key)),
        ),
      ),
      feetPerInch: v.nullish(field('a number above 0', v.pipe(v.number(), v.gtValue(0)))),
      rules: v.nullish(field('a list of house rules', v.array(text))),
      ruleIds: v.nullish(field('a list of names', v.array(text))),
      needs: v.nullish(field(`a list of ${oneOf(scores)}`, v.array(v.picklist(scores)))),
    },
    'given',
  );
}

/** What is wrong with a system in code, as a sentence. */
export function faultInSystem(system: unknown): string | undefined {
  schema ??= systemSchema();
  const [issue] = v.safeParse(schema, system ?? {}, { abortEarly: true }).issues ?? [];
  if (!issue) return undefined;
  const { id } = Object(system);
  const subject = typeof id === 'string' && id.trim() ? `system ${quote(id)}` : 'a system';
  return `The “${issue.path?.[0]?.key ?? 'id'}” of ${subject} must be ${issue.message}.`;
}

/** Checks a rule system, and returns it for the `systems` option. Throws a `TypeError` that names the field. */
export function defineSystem<const OwnRuleId extends string = never>(system: System<OwnRuleId>): System {
  const fault = faultInSystem(system);
  if (fault) throw new TypeError(fault);
  return system as System;
}
