import yaml from 'js-yaml';
import { settingsSchema } from './yaml-schema.js';

/** Reads YAML that holds settings, and throws if it is not valid. A number with a plus sign stays text. */
export function parseYaml(text: string): unknown {
  return yaml.load(text, { schema: settingsSchema() });
}
