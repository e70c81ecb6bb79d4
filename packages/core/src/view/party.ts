import { formatNumber } from '../basics/numbers.js';
import type { Wording } from '../model/display.js';
import { countsPounds } from '../model/display.js';
import type { MemberResult, PartyResult } from '../model/plan.js';
import type { Result } from '../model/result.js';
import { roundLoad } from '../words/loads.js';
import { allOf } from '../words/names.js';
import { figureOf, limitShown, loadOf, NO_FIGURE, paragraph, row, tableClasses } from './cells.js';
import type { Part, TablePart } from './parts.js';
import { haulParts } from './party-haul.js';
import { recordParts } from './party-record.js';

/** A party's table and pace, then who takes what. */
export function partyParts(result: Result, wording: Wording): Part[] {
  const { party } = result;
  if (party?.applied) return recordParts(result, party, wording);
  return party ? [partyTable(result, party, wording), ...pace(party, wording), ...haulParts(party, wording)] : [];
}

function partyTable(result: Result, party: PartyResult, wording: Wording): TablePart {
  const { members } = party;
  const { unit } = result;
  const hasSpeeds = members.some(({ speed }) => speed !== null);
  const columns = (cells: string[], speed: string): string[] => (hasSpeeds ? [...cells, speed] : cells);
  const units = countsPounds(unit) ? wording.weightUnit : unit.many;
  const rows = members.map((member) => {
    const { name, total, status, statusLabel, room, isRoomShort, limits, speed } = member;
    const load = loadOf(roundLoad(total, unit, wording, limits), limitShown(member), unit, wording);
    const free = room === null || room < 0 ? NO_FIGURE : (isRoomShort ? '<' : '') + figureOf(room, unit, wording);
    const pace = speed === null ? NO_FIGURE : speedOf(speed, party, wording);
    const className = status === null ? undefined : `encumbrance-member-${status.replace(/[^\w-]+/g, '-')}`;
    return row(columns([name, statusLabel ?? NO_FIGURE, load, free], pace), className);
  });
  const header = columns(['Carrier', 'Status', units === 'loads' ? 'Loads' : `Load, ${units}`, 'Free'], 'Speed');
  return {
    type: 'table',
    classes: tableClasses(result, 'party'),
    align: header.map((_, column) => (column < 2 ? 'left' : 'right')),
    rows: [row(header), ...rows],
  };
}

/** `30 ft`, or `12″` under first edition. */
function speedOf(feet: number, { feetPerInch }: PartyResult, { length, isMetric }: Wording): string {
  if (!feetPerInch) return length(feet);
  return `${formatNumber(Math.round((feet / feetPerInch) * 10) / 10)}″${isMetric ? ` (${length(feet)})` : ''}`;
}

function pace(party: PartyResult, wording: Wording): Part[] {
  const { members, speed } = party;
  const length = (feet: number): string => speedOf(feet, party, wording);
  const walking = members.filter(({ rides }) => rides === null);
  const names = (some: readonly MemberResult[]): string => allOf(some.map(({ name }) => name));
  const riding = members.flatMap(({ name, rides }) => (rides === null ? [] : `${name} rides ${rides}.`));
  const speeds = walking.flatMap((member) => member.speed ?? []);
  const say = (lead: string, why: string): Part[] => {
    const text = [why, ...riding].filter(Boolean).join(' ');
    return lead || text ? [paragraph(['encumbrance-status', 'encumbrance-pace'], lead, text)] : [];
  };
  if (speeds.length === 0) return say('', '');
  if (speed === null) {
    const unknown = walking.filter((member) => member.speed === null);
    return say(`Pace at most ${length(Math.min(...speeds))}.`, `No speed is given for ${names(unknown)}.`);
  }
  const slowest = walking.filter((member) => member.speed === speed);
  if (speed === 0) return say('The party cannot go on.', `${names(slowest)} cannot move.`);
  const why = `${names(slowest)} ${slowest.length > 1 ? 'are' : 'is'} slowest.`;
  return say(`Pace ${length(speed)}.`, slowest.length < walking.length ? why : '');
}
