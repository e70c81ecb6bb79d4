import { isBeast, poundsCarried, quoteNames, type System } from '../kit/index.js';
import { genericOf } from './containers.js';
import { describeAdnd } from './describe.js';
import { adndRows } from './rows.js';
import { ARMOUR, POUNDS, adndRules as RULES } from './rules.js';
import { adndStatuses } from './statuses.js';
import { adndVerdict } from './verdict.js';
import { isWeapon, isWeightless, ownWeight } from './weights.js';

const [WEAKEST, STRONGEST] = [3, 25];

const ALLOWANCES = RULES.allowances.map(([from, percent, pounds]) => ({ from, percent, pounds }));

function allowanceFor(score: number, percentile: number): number {
  return (
    ALLOWANCES.findLast(({ from, percent }) => from < score || (from === score && percent <= percentile))?.pounds ?? 0
  );
}

export const adnd: System = {
  id: 'adnd',
  name: 'Simplified AD&D',
  unit: POUNDS,
  houseRules: {
    itemised: 'Weapons, ammunition, containers and gear count their real weights.',
    'example-bands': "The bands of the original's sample line: no 8 lb for free, and strict upper bounds.",
  },
  feetPerInch: RULES.feetPerInch,
  statuses: adndStatuses,
  verdict: adndVerdict,
  describe: describeAdnd,
  weigh: (entry) => ownWeight(entry).amount,

  rows(context) {
    if (context.quiet) return adndRows(context);
    const unsure = context.entries.filter(
      ({ soundsMagic, magic, item }) => soundsMagic && !magic && item.kind === 'armour',
    );
    if (unsure.length > 0) context.assume(`no magic in ${quoteNames(unsure)}, unless marked “(magic)”`);
    return adndRows(context);
  },

  needsWeight(entry, rules) {
    const { item, container, pack } = entry;
    if (isWeightless(entry) || item.kind === 'shield' || ARMOUR.has(item.baseId)) return false;
    return (
      rules.has('itemised') ||
      (container !== undefined && !(container.item.kind === 'vehicle' && genericOf(entry))) ||
      (isWeapon(entry) && entry.place === 'stored') ||
      !((pack && entry.known) || isWeapon(entry) || genericOf(entry))
    );
  },

  strengthFrom: ({ item }, usual) =>
    item.id === 'gauntlets-of-ogre-power'
      ? { strength: 18, percentile: 100 }
      : { strength: Math.min(usual, STRONGEST) },

  capacity(strength, { character, warn, assume }) {
    if (isBeast(character)) {
      assume('a beast carries what it does in fifth edition, with no bands, since these rules have none for beasts');
      return poundsCarried(strength, character);
    }
    const { percentile = 0 } = character;
    const score = Math.min(Math.max(strength, WEAKEST), STRONGEST);
    if (score !== strength) {
      warn(
        'strength',
        'strength-range',
        `Strength ${strength} is outside the table, so ${score} is used. Give a score from ${WEAKEST} to ${STRONGEST}, or set “capacity”.`,
      );
    }
    return RULES.bands.severe + allowanceFor(score, percentile);
  },
};
