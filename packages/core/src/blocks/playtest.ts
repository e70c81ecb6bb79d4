// Scores each class's starting gear, with the block's own items on top.
import { type Starter, starters } from '../catalogue/data/classes.js';
import type { Edition } from '../catalogue/item.js';
import { abilities, type Character } from '../model/character.js';
import type { Entry } from '../model/entry.js';
import type { Trial } from '../model/result.js';
import type { System } from '../model/system.js';
import { gatherInventory } from '../read/gather/inventory.js';
import { type Lexicon, lexiconOf } from '../read/tokens/lexicon.js';
import { measure } from '../score/measure.js';
import type { Carrier } from '../sheets/carrier.js';
import { listInputs } from './from-object.js';

const USUAL_SPEED = 30;

export function playtest(carrier: Carrier, system: System): Trial[] {
  const { settings, inventory } = carrier;
  const asked = abilities.filter((ability) => (system.needs ?? ['str']).some((score) => score.startsWith(ability)));
  const lexicon = lexiconOf(carrier.catalogue, { costUnits: new Map(), tags: new Set(), settings: new Set() });
  return starters.map((starter) => {
    const scores = Object.fromEntries(abilities.map((ability, index) => [ability, starter.scores[index] as number]));
    const { str, ...others } = scores;
    const { speed = USUAL_SPEED, scores: { level = 1 } = {} } = settings.character;
    const character: Character = {
      ...settings.character,
      strength: str,
      percentile: undefined,
      team: undefined,
      speed,
      scores: { ...others, level },
    };
    const entries = [...kitOf(starter, settings.edition, lexicon), ...inventory.entries];
    const figures = measure({ inventory: { entries }, settings: { ...settings, character } }, system);
    const { total, counts, capacity = null, statuses, status } = figures;
    const isPastFirst = status !== undefined && status.id !== statuses[0]?.id;
    const isLast = isPastFirst && status.id === statuses.at(-1)?.id;
    // A lightest status may give a speed, as an old-school 120 ft does, and that is no slowing.
    const isSlowed = isPastFirst && (figures.speed ?? speed) < (statuses[0]?.speed ?? speed);
    const limits = statuses.flatMap(({ countLimits = [] }) => countLimits);
    const limitOf = (id: string): number | null => limits.find(({ count }) => count === id)?.limit ?? null;
    return {
      name: starter.name,
      scores: Object.fromEntries(asked.map((ability) => [ability, scores[ability]])),
      total,
      capacity,
      ...(counts && { counts: Object.entries(counts).map(([id, load]) => ({ id, total: load, limit: limitOf(id) })) }),
      status: status?.id ?? null,
      statusLabel: status?.label ?? null,
      hindered: isSlowed ? 'slowed' : isPastFirst && (status.slows !== false || isLast) ? 'encumbered' : null,
    };
  });
}

function kitOf({ kits }: Starter, edition: Edition, lexicon: Lexicon): Entry[] {
  const { inHand, rest } = kits[edition];
  const items = [...inHand.split(', ').map((item) => `${item} (in hand)`), ...rest.split(', ')];
  return [
    ...gatherInventory(listInputs(items, lexicon, []).listings, lexicon.catalogue, { pulls: false }, []).inventory
      .entries,
  ];
}
