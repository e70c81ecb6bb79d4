import yaml, { type Schema, type Type } from 'js-yaml';

let schema: Schema | undefined;

/** YAML would read `+2` as 2, and `capacity: +2` is not `capacity: 2`. */
function unsigned(name: 'int' | 'float'): Type {
  const { resolve, construct } = (yaml as unknown as { types: Record<typeof name, Type> }).types[name];
  return new yaml.Type(`tag:yaml.org,2002:${name}`, {
    kind: 'scalar',
    construct,
    resolve: (text: string | null) => !text?.startsWith('+') && resolve(text),
  });
}

export function settingsSchema(): Schema {
  schema ??= yaml.DEFAULT_SCHEMA.extend({ implicit: [unsigned('int'), unsigned('float')] });
  return schema;
}
