import * as v from 'valibot';
import { quote } from '../basics/text.js';
import { flag, hint, id, label, listField } from './fields.js';

/** Foundry's effect modes, indexed by its number for each. They are applied in this order too. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** Keys that Foundry treats as other keys. */
const ALIASES = new Map<string | undefined, string>([
  ['system.attributes.movement.speed', 'system.attributes.movement.walk'],
]);

const changes = listField(
  v.object({ key: label, value: v.optional(v.unknown()), mode: id, type: label, priority: hint(v.number()) }),
);

export const effects = listField(
  v.object({ _id: id, type: label, disabled: flag, transfer: flag, changes, system: hint(v.object({ changes })) }),
);

export type FoundryEffect = v.InferOutput<typeof effects>[number];

export interface EffectChange {
  key: string | undefined;
  mode: string | undefined;
  value: string;
  /** The value with its spaces, which matter when it is added to a name. */
  untrimmed: string;
}

/** The changes of the effects that are switched on, in the order in which Foundry applies them. */
export function changesOf(applied: readonly FoundryEffect[]): EffectChange[] {
  return applied
    .flatMap((effect) =>
      effect.disabled ? [] : effect.system?.changes.length ? effect.system.changes : effect.changes,
    )
    .map(({ key, value, mode: number, type, priority }) => {
      const mode = type ?? MODES[Number(number)];
      const untrimmed = String(value ?? '');
      return {
        key: ALIASES.get(key) ?? key,
        mode,
        value: untrimmed.trim(),
        untrimmed,
        priority: priority ?? MODES.indexOf(mode ?? '') * 10,
      };
    })
    .sort((a, b) => a.priority - b.priority);
}

/** A figure after one change, or undefined if only Foundry can work the change out. */
function changed(figure: number, { mode, value }: EffectChange): number | undefined {
  const by = value === '' ? Number.NaN : Number(value);
  if (!Number.isFinite(by)) return undefined;
  if (mode === 'add') return figure + by;
  if (mode === 'subtract') return figure - by;
  if (mode === 'multiply') return figure * by;
  if (mode === 'downgrade') return Math.min(figure, by);
  if (mode === 'upgrade') return Math.max(figure, by);
  return mode === 'override' ? by : undefined;
}

/** A figure after all the changes to its key. One that cannot be worked out is noted under the figure's `name`. */
export function afterChanges(figure: number, changes: readonly EffectChange[], name: string, notes: string[]): number {
  return changes.reduce((before, change) => {
    const after = changed(before, change);
    if (after === undefined) notes.push(`${name} leaves out an effect of ${quote(change.value)}.`);
    return after ?? before;
  }, figure);
}
