import {
  type Bulk,
  type Context,
  type Entry,
  exact,
  isBeast,
  roomNotes,
  type Standing,
  type Verdict,
  type Wording,
  wordingIn,
  wornArmour,
} from '../kit/index.js';
import { ARMOUR, POUNDS, type Restriction, adndRules as RULES } from './rules.js';
import { NO_SPELLS } from './statuses.js';
import { ownWeight } from './weights.js';

const STEPS = ['unencumbered', 'light', 'moderate', 'heavy', 'severe', 'over'] as const;
const BULKS: Record<Bulk, Restriction> = { 'fairly bulky': 'moderate', bulky: 'heavy', 'very bulky': 'severe' };
const HEAVY = STEPS.indexOf('heavy');

/** The status is the worse of weight and bulk. */
export function adndVerdict(standing: Standing, context: Context): Verdict {
  const { total, statuses, status } = standing;
  const { entries, character } = context;
  // The rules for bulk and swimming need the usual bands. A beast has none, and a house rule may replace them.
  if (!status || isBeast(character) || STEPS.some((id, index) => statuses[index]?.id !== id)) return {};
  const armour = wornArmour(entries);
  const swimming = swimmingOf(total, armour);
  const byWeight = statuses.indexOf(status);
  const bySwimming = character.swimming ? swimming.step : 0;
  const step = entries.reduce((worst, entry) => Math.max(worst, bulkOf(entry, armour)), Math.max(byWeight, bySwimming));
  const worst = statuses[step] ?? status;
  if (context.quiet) return { status: worst };

  const wording = wordingIn(context);
  const sheetLine = sheetLineOf(standing, wording);
  if (worst.id === 'over' && byWeight < step)
    return {
      status: { ...worst, label: 'Overloaded in the water' },
      effects: ['Sinks'],
      notes: [swimming.note],
      sheetLine,
    };

  const isOnlyClothing =
    Math.max(byWeight, bySwimming) < HEAVY &&
    entries.every((entry) => entry.item.kind === 'clothing' || bulkOf(entry, armour) < HEAVY);
  const bulky = step > Math.max(byWeight, bySwimming) && entries.find((entry) => bulkOf(entry, armour) === step);
  return {
    status: worst,
    effects: worst.effects?.map((effect) =>
      effect === NO_SPELLS && isOnlyClothing ? 'spells with somatic components fail 10% of the time' : effect,
    ),
    notes: [
      ...(bulky ? [`The bulk of ${bulky.name} sets the status`] : []),
      ...(character.swimming ? [] : roomNotes({ ...standing, status: worst }, POUNDS, wording)),
      swimming.note,
    ],
    sheetLine,
  };
}

/**
 * A one-line summary for a character sheet, with each band's limit and then the load: `U<=43/L<70/M<105/H<=140/E<=185:
 * 45 lbs.` A band that no load falls in is left out.
 */
export function sheetLineOf(
  { total, statuses }: Pick<Standing, 'total' | 'statuses'>,
  { figure, weightUnit }: Wording,
): string {
  const bare = (pounds: number): string => figure(pounds, POUNDS).replaceAll(',', '');
  const bounds = statuses
    .map(({ limit = 0, exclusive }, index) =>
      limit > 0 || index === 0 ? `${'ULMHE'[index]}${exclusive ? '<' : '<='}${bare(limit)}` : '',
    )
    .filter(Boolean);
  return `${bounds.join('/')}: ${bare(total)} ${weightUnit === 'lb' ? 'lbs' : weightUnit}.`;
}

function bulkOf(entry: Entry, armour: Entry | undefined): number {
  const { item, magic, place, container, bulk } = entry;
  let step = 0;
  if (entry === armour) step = STEPS.indexOf(ARMOUR.get(item.baseId)?.bulk ?? 'moderate') - (magic ? 1 : 0);
  else if (item.baseId === 'large-shield' && !magic && place !== 'stored' && !container) step = HEAVY;
  return Math.max(step, bulk ? STEPS.indexOf(BULKS[bulk]) : 0);
}

/**
 * Whether a character can swim, and the status that gives. Magic armour allows a dog paddle, and its weight is ignored.
 */
function swimmingOf(total: number, armour: Entry | undefined): { step: number; note: string } {
  const isHampered = armour !== undefined && armour.item.baseId !== 'leather-armour';
  const load = isHampered ? exact(total - ownWeight(armour).amount / armour.quantity) : total;
  if (load > RULES.swimmingPounds || (isHampered && !armour.magic))
    return { step: STEPS.indexOf('over'), note: 'Cannot swim' };
  return isHampered ? { step: STEPS.indexOf('severe'), note: 'Can only dog paddle' } : { step: 0, note: 'Can swim' };
}
