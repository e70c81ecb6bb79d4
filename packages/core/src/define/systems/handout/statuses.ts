// Describes a system's counts and statuses in words, for the handout.
import { countsPounds } from '../../../model/display.js';
import type { RuleSection } from '../../../model/rule.js';
import { capitalise, type Wording } from '../../../systems/kit/index.js';
import type { Bound } from '../bounds.js';
import { effectInWords, inSentence } from '../effects.js';
import type { DataRule } from '../rule.js';
import { loadInWords, poundsNotes } from './capacity.js';
import { namesInWords } from './costs.js';

const TITLE = 'Encumbrance';

export function countSections({ counts, statuses, base }: DataRule, wording: Wording): RuleSection[] {
  // If the system keeps its base's statuses, the base already describes the counts.
  if (counts.length === 0 || (statuses.length === 0 && base?.counts)) return [];
  const rows = counts.map(({ label, names }, index) => [
    label,
    capitalise(index === counts.length - 1 ? 'anything else' : namesInWords(names, wording, 'anything else')),
  ]);
  const sentences = [
    'Keep a separate count for each of these',
    ...(counts[2] ? ['An item goes in the first that fits it'] : []),
  ];
  return [
    {
      part: statuses[0] ? 'statuses' : 'costs',
      id: 'counts',
      title: 'Counts',
      sentences,
      table: [['Count', 'Holds'], ...rows],
    },
  ];
}

export function statusSections(rule: DataRule, wording: Wording): RuleSection[] {
  const { statuses, counts, base } = rule;
  if (statuses.length === 0) {
    const sentences = ['You are unencumbered up to your capacity, and over capacity beyond it'];
    return base ? [] : [{ part: 'statuses', title: TITLE, sentences }];
  }
  const limitInWords = ({ count, figure, exclusive }: Bound): string => {
    const label = count && (counts.find(({ id }) => id === count)?.label ?? base?.counts?.[count]);
    return `${label ? `${label.toLowerCase()} ` : ''}${exclusive ? 'under' : 'up to'} ${loadInWords(figure.term, rule, wording)}`;
  };
  const rows = statuses.map(({ label, limits, effects }) => [
    label,
    capitalise(limits.map(limitInWords).join('; and ') || (statuses[1] ? 'more than that' : 'any')),
    inSentence(effects.map((effect) => effectInWords(effect, wording))).join('; ') || '–',
  ]);
  const limits = statuses.flatMap((status) => status.limits);
  const sentences = [
    ...(limits.some(({ count }) => count) ? ['If you go over any limit in a row, use the next row'] : []),
    ...poundsNotes(
      limits.map(({ figure }) => figure),
      rule,
      wording,
    ),
  ];
  // A plain figure is given with its unit, and a formula is not.
  const isBare =
    wording.figure(1, rule.unit) === '1' &&
    limits.some(({ figure }) => figure.uses.size > 0 && !figure.uses.has('capacity'));
  const unitName = countsPounds(rule.unit) ? 'pounds' : rule.unit.many;
  const columns = statuses.some(({ effects }) => effects[0]) ? 3 : 2;
  const table = [['Status', isBare ? `Load in ${unitName}` : 'Load', 'Effect'], ...rows].map((row) =>
    row.slice(0, columns),
  );
  return [{ part: 'statuses', title: TITLE, sentences, table }];
}

export function leastSections({ least }: DataRule, wording: Wording): RuleSection[] {
  const sentences = least.map(
    ({ names, label }) =>
      `With ${namesInWords(names, wording, 'anything')} your status is at least ${label}, whatever your load`,
  );
  return sentences[0] ? [{ part: 'statuses', id: 'at-least', sentences }] : [];
}
