// Scores each class's starting gear, or each member of a party, with the block's own items on top.
import { type Starter, starters } from '../catalogue/data/classes.js';
import { type Ability, abilities, type Character, scoreOf } from '../model/character.js';
import type { Entry } from '../model/entry.js';
import type { Message } from '../model/messages.js';
import type { Trial } from '../model/result.js';
import type { System } from '../model/system.js';
import { membersOf } from '../party/members.js';
import { carrierName } from '../party/riders.js';
import { gatherInventory } from '../read/gather/inventory.js';
import { lexiconOf } from '../read/tokens/lexicon.js';
import { type Figures, measure } from '../score/measure.js';
import type { Resolved } from '../settings/resolve.js';
import type { Carrier } from '../sheets/carrier.js';
import { listInputs } from './from-object.js';

const USUAL_SPEED = 30;

/** A class or a party member that the playtest scores. */
interface Tester extends Pick<Trial, 'name' | 'kit'> {
  settings: Resolved;
  entries: readonly Entry[];
  /** What their riders' gear comes to. */
  ridersLoad?: number;
}

export function runPlaytest(carrier: Carrier, system: System, messages: Message[]): Trial[] {
  const asked = abilities.filter((ability) => (system.needs ?? ['str']).some((score) => score.startsWith(ability)));
  const testers: Tester[] = carrier.members
    ? membersOf(carrier, system, messages).map(({ carrier: member, subject, ridersLoad }) => ({
        name: carrierName(member),
        settings: subject.settings,
        entries: subject.inventory.entries,
        ridersLoad,
      }))
    : starters.map((starter) => testerOf(starter, carrier));
  return testers.map((tester) => trialOf(tester, carrier.inventory.entries, system, asked));
}

function testerOf({ name, scores: array, kits }: Starter, { settings, catalogue }: Carrier): Tester {
  const { str, ...others } = Object.fromEntries(abilities.map((ability, index) => [ability, array[index] as number]));
  const scores = { ...others, level: settings.character.scores?.level ?? 1 };
  const character: Character = { ...settings.character, strength: str, percentile: undefined, team: undefined, scores };
  const { inHand, rest } = kits[settings.edition];
  const kit = [...inHand.split(', ').map((item) => `${item} (in hand)`), ...rest.split(', ')];
  const lexicon = lexiconOf(catalogue, { costUnits: new Map(), tags: new Set(), settings: new Set() });
  const { entries } = gatherInventory(listInputs(kit, lexicon, []).listings, catalogue, { pulls: false }, []).inventory;
  return { name, kit, settings: { ...settings, character }, entries };
}

function trialOf(tester: Tester, added: readonly Entry[], system: System, asked: readonly Ability[]): Trial {
  const { name, kit, settings, entries, ridersLoad } = tester;
  const { speed = USUAL_SPEED } = settings.character;
  const character = { ...settings.character, speed };
  const inventory = { entries: [...entries, ...added] };
  const figures = measure({ inventory, settings: { ...settings, character } }, system, ridersLoad);
  const { total, counts, capacity = null, statuses, status } = figures;
  const limits = statuses.flatMap(({ countLimits = [] }) => countLimits);
  const limitOf = (id: string): number | null => limits.find(({ count }) => count === id)?.limit ?? null;
  const given = asked
    .map((ability) => [ability, scoreOf(character, ability)])
    .filter(([, score]) => score !== undefined);
  return {
    name,
    scores: Object.fromEntries(given),
    ...(kit && { kit }),
    total,
    capacity,
    ...(counts && {
      counts: Object.entries(counts).map(([id, load]) => ({ id, total: load, limit: limitOf(id) })),
      limit: statuses.find(({ limit }) => limit !== undefined)?.limit ?? null,
    }),
    status: status?.id ?? null,
    statusLabel: status?.label ?? null,
    hindered: hindranceOf(figures, speed),
  };
}

function hindranceOf({ statuses, status, speed }: Figures, usual: number): Trial['hindered'] {
  const [lightest] = statuses;
  if (!status || status.id === lightest?.id) return null;
  if (speed === 0) return 'stopped';
  // Compare with the lightest status, which may set a speed of its own, such as 120 ft in old-school rules.
  if ((speed ?? usual) < (lightest?.speed ?? usual)) return 'slowed';
  return status.slows !== false || status.id === statuses.at(-1)?.id ? 'encumbered' : null;
}
