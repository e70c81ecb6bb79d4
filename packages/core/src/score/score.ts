import { exact, sum } from '../basics/numbers.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { countsPounds, type Wording } from '../model/display.js';
import { rulesUnder } from '../model/house-rules.js';
import type { Inventory } from '../model/inventory.js';
import { type Message, warning } from '../model/messages.js';
import type { Result } from '../model/result.js';
import type { Context, RowInput, System } from '../model/system.js';
import type { Resolved } from '../settings/resolve.js';
import { countRows } from '../systems/kit/defaults.js';
import { houseRulesOf, pulledIn, roomNotes } from '../systems/kit/index.js';
import { roomIn } from '../systems/kit/room.js';
import { wordingOf } from '../words/wording.js';
import { capacityNotes, reportMissingScores } from './capacity.js';
import { reportGuesses } from './guesses.js';
import { listItems, takenFor } from './items.js';
import { countsIn, type Figures, judge } from './measure.js';
import { reportOmissions } from './omissions.js';
import { reportOverfills } from './overfill.js';
import { strengthened, strengthNote } from './strength.js';
import { reportWorthlessCoins } from './worthless-coins.js';

export interface ScoreInput {
  inventory: Inventory;
  settings: Resolved;
  catalogue: Catalogue;
  /** Assumptions that concern the whole block, not one entry. */
  assumptions?: readonly string[];
}

/** Points out a total that the list states, if it differs from ours. */
function statedTotalNote({ statedPounds }: Inventory, total: number, { unit }: System, { weight }: Wording): string[] {
  if (statedPounds === undefined || exact(statedPounds) === total || !countsPounds(unit)) return [];
  return [`The sheet's own total is ${weight(statedPounds)}`];
}

/** The chosen house rules that this system has, in the order in which it lists them. */
function rulesInForce(system: System, chosen: ReadonlySet<string>): string[] {
  return chosen.size === 0 ? [] : Object.keys(houseRulesOf(system)).filter((rule) => chosen.has(rule));
}

/** Scores an inventory under one system. Throws if the system does, or if it returns something that is not a number. */
export function score(
  { inventory, settings, catalogue, assumptions: guessed }: ScoreInput,
  system: System,
  riders: readonly RowInput[],
  messages: Message[],
): Result {
  const assumptions = new Set(guessed);
  const wording = wordingOf(settings.display);
  const { character, by } = strengthened(settings.character, inventory.entries, system);
  const context: Context = {
    entries: inventory.entries,
    character,
    rules: rulesUnder(system, settings.rules),
    settings: settings.own,
    wording,
    warn: (at, ruleId, reason, fixes) =>
      messages.push(
        warning(
          ruleId,
          at === 'strength' ? settings.positionOf(at) : 'setting' in at ? settings.positionOf(at.setting) : at,
          reason,
          fixes,
        ),
      ),
    assume: (text) => assumptions.add(text),
  };
  reportGuesses(inventory, system, context, wording, messages);
  reportOverfills(inventory, system, context);
  if (catalogue.money) reportWorthlessCoins(inventory, catalogue, context);
  messages.push(...reportMissingScores(settings, system));
  if (pulledIn(context).length > 0 && inventory.notCarried.some(({ item }) => item.kind === 'mount'))
    context.assume(
      'a beast that is listed as an item does not help to pull, since a team is written as “race: 2 mules”',
    );

  const inputs = [...countRows(system, context), ...riders];
  const items = listItems(inputs, inventory, wording, (entry) =>
    settings.display.layout === 'itemised' ? takenFor(entry, catalogue, wording) : undefined,
  );
  const load = sum(items.rows, ({ amount }) => amount);
  const figures = judge(load, settings, system, context, countsIn(inputs, system));
  const { total, capacity, statuses, status, speed, verdict } = figures;
  const { sheetLine } = verdict;
  const reminders = [...(verdict.reminders ?? []), ...statedTotalNote(inventory, total, system, wording)];
  const notes = [...(verdict.notes ?? roomNotes(figures, system.unit, wording, system.counts))];
  if (capacity !== undefined) notes.push(...capacityNotes(settings, system, context));
  if (by && !settings.capacities.has(system) && (system.needs?.some((score) => score.startsWith('str')) ?? true))
    context.assume(strengthNote(character, by));

  return {
    system: system.id,
    systemName: system.name,
    unit: system.unit,
    total,
    ...(figures.counts && { counts: figures.counts, countLabels: system.counts }),
    capacity: capacity ?? null,
    ...totalLimitIn(figures),
    status: status?.id ?? null,
    statusLabel: status?.label ?? null,
    speed: speed ?? null,
    room: roomIn(figures) ?? null,
    thresholds: statuses,
    ...items,
    effects: verdict.effects ?? status?.effects ?? [],
    notes: [...notes, ...reminders, ...(sheetLine ? [sheetLine] : [])],
    reminders,
    sheetLine,
    ...reportOmissions(inventory, system, context),
    assumptions: [...assumptions],
    rules: rulesInForce(system, context.rules),
  };
}

function totalLimitIn({ capacity = 0, counts, statuses }: Figures): Pick<Result, 'totalLimit'> | undefined {
  const { limit = Infinity, countLimits } = statuses[0] ?? {};
  if (!counts || !countLimits) return undefined;
  const limitOf = (id: string): number => countLimits.find(({ count }) => count === id)?.limit ?? Infinity;
  const ofCounts = Object.keys(counts).map(limitOf);
  const most = Math.min(limit, ofCounts.includes(Infinity) ? Infinity : sum(ofCounts, (each) => each));
  return most > capacity ? { totalLimit: most === Infinity ? null : most } : undefined;
}
