import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { builtInSystems, catalogueItems, settingKeys, sizes } from '@encumbrance/core';

const SETTING = new RegExp(`^(${settingKeys.join('|')}|str|species) ?:`, 'i');
const VALUES: ReadonlyMap<string, readonly string[]> = new Map<string, readonly string[]>([
  ['system', [...builtInSystems.map(({ id }) => id), 'all']],
  ['rules', builtInSystems.flatMap(({ houseRules = {} }) => Object.keys(houseRules))],
  ['size', sizes],
  ['layout', ['summary', 'itemised']],
]);
const ITEMS: readonly Completion[] = catalogueItems().map(({ name, kind }) => ({ label: name, detail: kind }));
const KEYS: readonly Completion[] = settingKeys.map((key) => ({ label: `${key}: `, detail: 'setting' }));

/** Offers a setting's values after its key, and item names anywhere else. */
export function complete(context: CompletionContext): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const key = SETTING.exec(line.text)?.[1]?.toLowerCase();
  if (key) {
    const options = VALUES.get(key)?.map((label) => ({ label }));
    return options ? { from: context.matchBefore(/[\w-]+/)?.from ?? context.pos, options } : null;
  }
  const typed = context.matchBefore(/\b[a-z][a-z' -]+/i);
  if (!typed && !context.explicit) return null;
  const from = typed?.from ?? context.pos;
  return { from, options: from === line.from ? [...ITEMS, ...KEYS] : ITEMS };
}
