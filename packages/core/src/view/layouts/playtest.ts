import { capitalise } from '../../basics/text.js';
import { abilities } from '../../model/character.js';
import type { Wording } from '../../model/display.js';
import type { Result, Trial } from '../../model/result.js';
import { addUp, allOf } from '../../words/names.js';
import { figureOf, loadOf, NO_FIGURE, paragraph, row } from '../cells.js';
import { listed } from '../notes.js';
import type { TableRow } from '../parts.js';
import type { Drawing, Scored } from './layout.js';
import { party } from './party.js';

/** A row for each class, with its load and status under each system. */
export function playtest(block: Scored): Drawing {
  const { results, wording, name } = block;
  const [first] = results;
  if (first.party) return party(block);
  const trialsAt = (index: number): Trial[] => results.flatMap((result) => result.playtest?.[index] ?? []);
  const scoresAt = (index: number): Trial['scores'] =>
    Object.assign({}, ...trialsAt(index).map(({ scores }) => scores));
  const asked = abilities.filter((ability) => ability in scoresAt(0));
  const isCompared = results.length > 1;
  const rows = (first.playtest ?? []).map(({ name }, index): TableRow => {
    const cells = trialsAt(index).flatMap((trial, column) => {
      const [load, status] = [loadIn(trial, results[column] as Result, wording), trial.statusLabel ?? NO_FIGURE];
      return (isCompared ? [`${load}: ${status}`] : [status, load]).map((text) =>
        trial.hindered ? { text, strong: true } : { text },
      );
    });
    const lead = row([name, ...asked.map((ability) => String(scoresAt(index)[ability]))]);
    return { ...lead, cells: [...lead.cells, ...cells] };
  });
  const heads = isCompared ? results.map(({ systemName }) => systemName) : ['Status', 'Load'];
  const added = addUp([...first.rows.flatMap(({ items, surcharge }) => (surcharge ? [] : items)), ...first.free]);
  return {
    title: name ?? `Starting gear${isCompared ? '' : ` under ${first.systemName}`}`,
    parts: [
      {
        type: 'table',
        classes: ['encumbrance-table', 'encumbrance-playtest'],
        align: [
          'left',
          ...asked.map(() => 'left' as const),
          ...heads.map((head) => (!isCompared && head === 'Load' ? 'right' : 'left')),
        ],
        rows: [row(['Class', ...asked.map(capitalise), ...heads]), ...rows],
      },
      paragraph(['encumbrance-status'], '', verdictOf(results)),
    ],
    notes:
      block.display.footnotes === 'none'
        ? []
        : [
            'Each class has the first choice of its starting equipment, no background, and the standard array with no bonuses',
            listed('Added to each', added, ', '),
          ],
  };
}

/** `14 / 18 slots`, or `4 / 4 readied, 9 / 8 stowed`. */
function loadIn({ total, capacity, counts }: Trial, { unit, countLabels }: Result, wording: Wording): string {
  if (counts?.some(({ limit }) => limit !== null))
    return counts
      .map((count) => `${loadOf(count.total, count.limit, unit, wording)} ${countLabels?.[count.id]?.toLowerCase()}`)
      .join(', ');
  return (capacity === null ? '' : `${figureOf(total, unit, wording)} / `) + wording.amount(capacity ?? total, unit);
}

/** `Under Slots, 7 of 12 start slowed, against 0 under Fifth edition.` */
function verdictOf(results: readonly Result[]): string {
  const tallies = results.map(({ systemName, playtest = [] }) => {
    const hindered = playtest.filter((trial) => trial.hindered);
    const word = hindered.every((trial) => trial.hindered === 'slowed') ? 'slowed' : 'encumbered';
    return { systemName, count: hindered.length, all: playtest.length, word };
  });
  const [{ systemName, count, all, word }, ...others] = tallies as [(typeof tallies)[number], ...typeof tallies];
  const against = others.map(
    (other) =>
      `${other.count}${other.count > 0 && other.word !== word ? ` ${other.word}` : ''} under ${other.systemName}`,
  );
  const own = `${count} of ${all} ${count === 1 ? 'starts' : 'start'} ${word}`;
  return others[0] ? `Under ${systemName}, ${own}, against ${allOf(against)}.` : `${own}.`;
}
