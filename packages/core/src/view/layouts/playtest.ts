import { capitalise, groupBy } from '../../basics/text.js';
import { type Ability, abilities } from '../../model/character.js';
import type { Wording } from '../../model/display.js';
import type { Result, Span, Trial } from '../../model/result.js';
import { addUp, allOf } from '../../words/names.js';
import { figureOf, loadOf, NO_FIGURE, paragraph, row } from '../cells.js';
import { listed } from '../notes.js';
import type { Part, TableRow } from '../parts.js';
import type { Drawing, Scored } from './layout.js';

/** The word for each hindrance, in the order used by the sentence under the table. */
const HINDRANCES = { slowed: 'slowed', encumbered: 'encumbered', stopped: 'unable to move' } as const;

/** A row for each class, or each member of the party, with its load and status under each system. */
export function playtest({ results, wording, name, display }: Scored): Drawing {
  const [first] = results;
  const isOfClasses = first.playtest?.[0]?.kit !== undefined;
  const added = addUp([...first.rows.flatMap(({ items, surcharge }) => (surcharge ? [] : items)), ...first.free]);
  const notes = [
    isOfClasses
      ? 'Each class takes the first option in its starting equipment, and has no background. Its scores are the standard array with no bonuses'
      : '',
    listed('Added to each', added, ', '),
  ];
  return {
    title: name ?? `${isOfClasses ? 'Starting gear' : 'The party'}${results[1] ? '' : ` under ${first.systemName}`}`,
    parts: [
      tableOf(results, isOfClasses ? 'Class' : 'Character', wording),
      paragraph(['encumbrance-status'], '', verdictOf(results, isOfClasses)),
    ],
    notes: display.footnotes === 'none' ? [] : notes,
    working: (first.playtest ?? []).flatMap((trial) =>
      trial.kit ? `${trial.name}: ${wording.spell(trial.kit.join(', '))}` : [],
    ),
  };
}

function tableOf(results: readonly Result[], heading: string, wording: Wording): Part {
  const isCompared = results.length > 1;
  // Match characters by name, since under `party: all` one may have a capacity under only some of the systems.
  const keyed = results.map(({ playtest = [] }) => groupBy(playtest, ({ name }) => name));
  const names = [...new Set(keyed.flatMap((trials) => [...trials.keys()]))];
  const testers = names.flatMap((name) => {
    const namesakes = Math.max(...keyed.map((trials) => trials.get(name)?.length ?? 0));
    return Array.from({ length: namesakes }, (_, index) => ({
      name,
      trials: keyed.map((trials) => trials.get(name)?.[index]),
    }));
  });
  const scoreIn = (trials: ReadonlyArray<Trial | undefined>, ability: Ability): number | undefined =>
    trials.find((trial) => trial?.scores[ability] !== undefined)?.scores[ability];
  const asked = abilities.filter((ability) => testers.some(({ trials }) => scoreIn(trials, ability) !== undefined));
  const cellsOf = (trial: Trial | undefined, result: Result): Span[] => {
    if (!trial) return [{ text: NO_FIGURE }];
    const [load, status] = [loadIn(trial, result, wording), trial.statusLabel ?? NO_FIGURE];
    return (isCompared ? [`${load}: ${status}`] : [status, load]).map((text) =>
      trial.hindered ? { text, strong: true } : { text },
    );
  };
  const rows = testers.map(({ name, trials }): TableRow => {
    const lead = row([name, ...asked.map((ability) => String(scoreIn(trials, ability) ?? NO_FIGURE))]);
    return { ...lead, cells: [...lead.cells, ...results.flatMap((result, index) => cellsOf(trials[index], result))] };
  });
  const heads = [
    heading,
    ...asked.map(capitalise),
    ...(isCompared ? results.map(({ systemName }) => systemName) : ['Status', 'Load']),
  ];
  return {
    type: 'table',
    classes: ['encumbrance-table', 'encumbrance-playtest'],
    align: heads.map((_, index) => (!isCompared && index === heads.length - 1 ? 'right' : 'left')),
    rows: [row(heads), ...rows],
  };
}

/** Formats one character's load: `14 / 18 slots`, or `4 / 4 readied, 9 / 8 stowed, 13 / 12 in all`. */
function loadIn({ total, capacity, counts, limit }: Trial, { unit, countLabels }: Result, wording: Wording): string {
  if (!counts?.some((count) => count.limit !== null))
    return (capacity === null ? '' : `${figureOf(total, unit, wording)} / `) + wording.amount(capacity ?? total, unit);
  const parts = counts.map(
    (count) => `${loadOf(count.total, count.limit, unit, wording)} ${countLabels?.[count.id]?.toLowerCase()}`,
  );
  return [...parts, ...(typeof limit === 'number' ? [`${loadOf(total, limit, unit, wording)} in all`] : [])].join(', ');
}

/** Sums up the playtest: `Under Slots, 7 of 12 start slowed and 1 unable to move, against 0 under Fifth edition.` */
function verdictOf(results: readonly Result[], isOfClasses: boolean): string {
  const [own = [], ...others] = results.map(({ playtest = [] }) =>
    Object.entries(HINDRANCES)
      .map(([hindered, word]) => ({ word, count: playtest.filter((trial) => trial.hindered === hindered).length }))
      .filter(({ count }) => count > 0),
  );
  const [{ count, word } = { count: 0, word: HINDRANCES.slowed }, ...more] = own;
  const verb = (isOfClasses ? ['start', 'starts'] : ['are', 'is'])[Number(count === 1)];
  const told = (tally: typeof own): string[] => tally.map((each) => `${each.count} ${each.word}`);
  const sentence = allOf([`${count} of ${results[0]?.playtest?.length} ${verb} ${word}`, ...told(more)]);
  const against = others.map((tally, index) => {
    const isAlike = more.length === 0 && tally.every((each) => each.word === word);
    return `${isAlike || !tally[0] ? (tally[0]?.count ?? 0) : allOf(told(tally))} under ${results[index + 1]?.systemName}`;
  });
  return others[0] ? `Under ${results[0]?.systemName}, ${sentence}, against ${allOf(against)}.` : `${sentence}.`;
}
