import { exact, sum } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import { type Character, scoreOf } from '../model/character.js';
import { info, type Message, warning } from '../model/messages.js';
import type { Context, Score, System } from '../model/system.js';
import type { Resolved } from '../settings/resolve.js';
import { fifthEditionRules, pulledIn } from '../systems/kit/index.js';
import { allOf } from '../words/names.js';
import { nameOfScore, plainScore } from '../words/scores.js';

function missingScores(system: System, character: Character): readonly Score[] {
  const needs = system.needsOf?.(character) ?? system.needs ?? ['str'];
  return needs.filter((score) => scoreOf(character, score) === undefined);
}

/** Returns the stated capacity, or else the system's: summed over a team, multiplied for a vehicle, plus any bonus. */
export function capacityOf(settings: Resolved, system: System, context: Context): number | undefined {
  const stated = settings.capacities.get(system);
  if (stated !== undefined || missingScores(system, context.character).length > 0) return stated;
  const { team, strength = 0 } = context.character;
  const own = team
    ? sum(team, (character) => system.capacity(character.strength ?? 0, { ...context, character }))
    : exact(system.capacity(strength, context));
  const pulled = own * settings.capacityFactor * (pulledIn(context).length > 0 ? fifthEditionRules.pulling : 1);
  const bonus = settings.capacityBonuses.get(system);
  return bonus === undefined ? pulled : Math.max(0, pulled + bonus);
}

/** Returns a note that explains how a team or a vehicle changed the capacity. */
export function capacityNotes(settings: Resolved, system: System, context: Context): string[] {
  if (settings.capacities.has(system)) return [];
  const { team } = context.character;
  const isPulling = pulledIn(context).length > 0;
  if (team) return [`A team of ${team.length} ${isPulling ? 'pulls five times what it carries' : 'shares the load'}`];
  return isPulling ? ['A beast pulls five times what it carries'] : [];
}

/**
 * Reports the scores that a system needs and the block lacks. A block with no scores may be loot, so it gets `info`.
 */
export function reportMissingScores(settings: Resolved, system: System): Message[] {
  const { character } = settings;
  const missing = system.needs && !settings.capacities.has(system) ? missingScores(system, character) : [];
  if (missing.length === 0) return [];
  const isPile =
    character.strength === undefined && Object.keys({ ...character.scores, ...character.modifiers }).length === 0;
  const list = (word: (score: Score) => string): string => allOf([...new Set(missing.map(plainScore))].map(word));
  const lines = list((score) => `“${score}: ${score === 'level' ? 3 : 12}”`);
  const advice = `Add ${missing.length > 1 ? 'lines' : 'a line'} such as ${lines}.`;
  const reason = `${quote(system.id)} needs ${list((score) => (score === 'level' ? 'a level' : nameOfScore(score)))} for its capacity. ${advice}`;
  return [(isPile ? info : warning)('missing-score', settings.positionOf('system'), reason)];
}
