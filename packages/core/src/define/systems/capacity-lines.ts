// Reads the lines of `capacity`. Each has a kind of character and a formula.
import type { Character } from '../../model/character.js';
import type { Fault } from '../fault.js';
import { type Bearer, comesWithRace, fits, includesAll, readBearers } from './bearers.js';
import { type Formula, formulaOf, operation } from './formula.js';
import { formulaCursor, readFormula, type Scope } from './formula-grammar.js';
import { MOST_WORDS } from './limits.js';
import { split, type TextLine, wrongLine } from './outline.js';

export interface CapacityLine {
  line: TextLine;
  /** Empty for anyone. */
  bearers: readonly Bearer[];
  formula: Formula;
  /** How a line with a sign changes the capacity. A line without one gives the capacity. */
  change?: 'add' | 'multiply';
}

const ANYONE =
  /^(?:capacity|(?:any|every)(?:one|body|thing)(?: else)?|(?:any|every|all) sizes?|(?:all )?others?|all|the rest|otherwise|default|else)$/i;
/** A number this small is probably a bonus, not a whole capacity. */
const LIKELY_BONUS = 5;

export const isForAnyone = ({ bearers, change }: CapacityLine): boolean => bearers.length === 0 && !change;

export function readCapacityLines(lines: readonly TextLine[], scope: Scope, doubts: Fault[]): CapacityLine[] {
  if (lines[MOST_WORDS]) throw wrongLine(lines[MOST_WORDS], `is over the limit of ${MOST_WORDS} lines of “capacity”.`);
  const hasBase = scope.variables.includes('base');
  const typed = lines.map((line) => readLine(line, scope, doubts));
  const read = hasBase || !typed[0] || typed.some(isForAnyone) ? typed : withWholeFormula(typed);
  for (const [index, each] of read.entries()) {
    const {
      line,
      bearers,
      formula: { term },
      change,
    } = each;
    const isSmall = typeof term === 'number' && term > 0 && term <= LIKELY_BONUS;
    if (line.isNumber && !change && isSmall && (hasBase || bearers[0])) {
      const advice = `Put it in quotes: "+${term}" for a bonus, or else "${term}".`;
      doubts.push(wrongLine(line, `is read as the whole capacity, because YAML drops any plus sign. ${advice}`));
    }
    if (read.slice(0, index).some((above) => hides(above, each)))
      doubts.push(wrongLine(line, 'can never match, since a line above it comes first. Move it up, or remove it.'));
  }
  return read;
}

function readLine(line: TextLine, scope: Scope, doubts: Fault[]): CapacityLine {
  const [who, text] = line.text.includes(':') ? split(line) : ['anyone', line.text];
  const bearers = ANYONE.test(who) ? [] : readBearers(who, line, scope, doubts);
  const cursor = formulaCursor(text);
  const operator = cursor.choose({ 'x|*': '*', '/|÷': '/' });
  const formula = readFormula(cursor.slice(cursor.at), line, scope);
  if (operator)
    return {
      line,
      bearers,
      formula: operator === '*' ? formula : formulaOf(operation('/', 1, formula.term), line),
      change: 'multiply',
    };
  return { line, bearers, formula, change: cursor.sees('+|-') && !formula.uses.has('base') ? 'add' : undefined };
}

/** If there is no other capacity for it to change, treat `-5 + 2 * str` as the whole formula and not as a change. */
function withWholeFormula(lines: readonly CapacityLine[]): CapacityLine[] {
  const usual = lines.find(({ bearers }) => bearers.length === 0);
  if (!usual)
    throw wrongLine(
      ((lines.findLast(({ change }) => !change) ?? lines[0]) as CapacityLine).line,
      'leaves other characters with no capacity. Add a line such as “anyone else: str” below it.',
    );
  if (usual.change === 'add' && usual.formula.uses.size > 0)
    return lines.map((line) => (line === usual ? { ...line, change: undefined } : line));
  throw wrongLine(
    usual.line,
    'has no capacity to change. Add a line such as “based on: slots”, or write the whole formula, as in “capacity: str + 2”.',
  );
}

/** Whether the line `above` prevents a later `line` from ever applying, for at least one of its bearers. */
function hides(above: CapacityLine, line: CapacityLine): boolean {
  if (Boolean(above.change) !== Boolean(line.change)) return false;
  if (above.bearers.length === 0) return !above.change || line.bearers.length === 0;
  const sortOf = ({ race, sizes }: Bearer): string => `${race.length > 0} ${sizes !== undefined}`;
  // Every signed line for a trait applies, and so does the first for a race and the first for a size.
  const competes = (wider: Bearer, bearer: Bearer): boolean =>
    !line.change || (!bearer.traits[0] && sortOf(wider) === sortOf(bearer));
  return line.bearers.some((bearer) =>
    above.bearers.some((wider) => includesAll(wider, bearer) && competes(wider, bearer)),
  );
}

/** The lines that apply to a character: the one that gives the capacity, if any does, and those that change it. */
export function linesFor(
  lines: readonly CapacityLine[],
  character: Character,
): { whole?: CapacityLine; changes: CapacityLine[] } {
  const whole = lines.find(
    (line) => isForAnyone(line) || (!line.change && line.bearers.some((bearer) => fits(bearer, character))),
  );
  const chosen = whole?.bearers.find((bearer) => fits(bearer, character));
  // Do not apply a change twice. A race's own line already allows for its size and traits, and a `hill dwarf` line
  // already includes a `dwarf: +2` below it.
  const isIncluded = (bearer: Bearer, line: CapacityLine): boolean =>
    chosen !== undefined &&
    ((chosen.race.length > 0 && comesWithRace(bearer, character)) ||
      (includesAll(bearer, chosen) &&
        !includesAll(chosen, bearer) &&
        lines.indexOf(line) > lines.indexOf(whole as CapacityLine)));
  const signed = lines.filter(({ change }) => change);
  const firstFor = (isOfSort: (bearer: Bearer) => boolean): CapacityLine | undefined =>
    signed.find((line) =>
      line.bearers.some((bearer) => isOfSort(bearer) && fits(bearer, character) && !isIncluded(bearer, line)),
    );
  const firsts = [firstFor(({ race }) => race.length > 0), firstFor(({ sizes }) => sizes !== undefined)];
  const changes = signed.filter(
    (line) =>
      firsts.includes(line) ||
      line.bearers.some((bearer) => bearer.traits[0] && fits(bearer, character) && !isIncluded(bearer, line)),
  );
  const otherwise = chosen || changes[0] ? undefined : signed.find(({ bearers }) => bearers.length === 0);
  return { whole, changes: otherwise ? [otherwise] : changes };
}
