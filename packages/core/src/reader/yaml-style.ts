import type { Line } from './lines.js';

const NAME = /^(?:name|item):\s*(?=\S)/i;
const FIELD =
  /^(qty|quantity|count|amount|weight|wt|location|place|notes?|description|value|cost|price|equipped|worn|attuned|magic):\s*(\S.*)$/i;
const UNITS: Record<string, string> = { weight: ' lb', wt: ' lb', value: ' gp', cost: ' gp', price: ' gp' };

/** Folds a YAML-style item, with a field on each line below its name, into one line with details. */
export function foldFields(lines: readonly Line[]): Line[] {
  let item: Line | undefined;
  return lines.filter((line) => {
    const [, field = '', value = ''] =
      item && line.indent > item.indent && item.text.length < 1000 ? (FIELD.exec(line.text) ?? []) : [];
    if (item && field) {
      const key = field.toLowerCase();
      const detail = /^(?:true|yes)$/i.test(value)
        ? key
        : /^[\d.,/]+$/.test(value)
          ? UNITS[key]
            ? value + UNITS[key]
            : `x${value}`
          : value;
      if (!/^(?:false|no)$/i.test(value)) item.text = `${item.text.replace(/:$/, '')} (${detail})`;
      return false;
    }
    if (line.bulleted && NAME.test(line.text)) [line.text, line.bold] = [line.text.replace(NAME, ''), []];
    // `items: [Mace, Shovel]`.
    if (line.text.endsWith(']')) line.text = line.text.replace(/^([\w ]+: )\[([^[\]]*)\]$/, '$1 $2');
    item = line;
    return true;
  });
}
