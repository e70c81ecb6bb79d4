import { flatMap } from '../basics/lists.js';
import { oneOf } from '../basics/text.js';
import { idOf } from '../catalogue/item.js';
import { nearest } from '../catalogue/suggest.js';
import { houseRulesOf } from '../model/house-rules.js';
import { error, hasError, unresolved } from '../model/messages.js';
import type { System } from '../model/system.js';
import { faultOf } from './broken-system.js';
import { type SettingReader, valuesIn } from './setting-reader.js';

export function readSystems(reader: SettingReader, known: readonly System[]): System[] {
  const systems = findSystems(reader, known);
  const broken = systems.find(faultOf);
  if (broken && !hasError(reader.messages)) {
    reader.report(error, 'system', {
      ruleId: 'invalid-definition',
      typed: broken.id,
      problem: `has an error in its definition: ${faultOf(broken)}`,
    });
  }
  return systems;
}

/** Returns the ids in a `system` setting. `My rules` is one id if that system exists, and `slots 5e` is two. */
export function systemIdsIn(text: string, isKnown: (id: string) => boolean): string[] {
  if (isKnown(text)) return [text];
  return valuesIn(text).flatMap((name) =>
    isKnown(idOf(name)) ? idOf(name) : name.replace('ad&d', 'adnd').split(/\s+/, 100),
  );
}

function findSystems(reader: SettingReader, known: readonly System[]): System[] {
  const byId = new Map(known.map((system) => [system.id, system]));
  const ids = systemIdsIn(reader.text('system') ?? 'units', (id) => byId.has(id));
  const systems = flatMap(new Set(ids.length > 0 ? ids : ['units']), (id) => {
    if (id === 'all') return known.filter((system) => !faultOf(system));
    const found = byId.get(id);
    if (found) return [found];
    const choices = [...byId.keys(), 'all'];
    const meant = nearest(id, choices);
    reader.report((...parts) => unresolved(error(...parts)), 'system', {
      ruleId: 'unknown-system',
      typed: id,
      problem: 'is not a known system.',
      meant,
      advice: `Use ${oneOf(choices)}.${meant ? '' : ' If another note defines it, read the whole folder.'}`,
    });
    return [];
  });
  return [...new Set(systems)];
}

export function readRules(reader: SettingReader, known: readonly System[]): Set<string> {
  const rules = new Set<string>();
  for (const typed of reader.list('rules')) {
    const rule = typed.replace(/[\s_]+/g, '-').replace('itemized', 'itemised');
    const choices = [...new Set(known.flatMap((system) => Object.keys(houseRulesOf(system))))];
    if (!choices.includes(rule) && !rules.has(rule)) {
      reader.report(error, 'rules', {
        ruleId: 'unknown-rule',
        typed,
        problem: 'is not a house rule.',
        meant: nearest(rule, choices),
        advice: `Use ${oneOf(choices)}.`,
      });
    }
    rules.add(rule);
  }
  return rules;
}

/** The values of the settings that systems declare. */
export function readOwnSettings(reader: SettingReader, known: readonly System[]): Map<string, string> {
  const values = new Map<string, string>();
  for (const { settings } of known) {
    for (const key in settings) {
      const text = reader.free(key);
      if (text !== undefined) values.set(key, text);
    }
  }
  return values;
}
