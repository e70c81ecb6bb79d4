// Carries out a haul: each share is added to its carrier's list, and the haul becomes a record of who took what.

import { quote } from '../../basics/text.js';
import type { Message } from '../../model/messages.js';
import type { System } from '../../model/system.js';
import { listedIn } from '../../party/haul.js';
import { planHaul } from '../../party/party.js';
import type { Handout } from '../../party/report.js';
import { carrierName } from '../../party/riders.js';
import type { Carrier } from '../../sheets/carrier.js';
import { type Change, changeTo } from '../../write/edits.js';
import { type DocumentOpener, editableIn } from '../editable.js';
import type { DocumentSource } from '../header.js';
import { Links } from '../links.js';
import { shareTracer } from './origins.js';
import { asRecord } from './record.js';
import { withShare } from './share.js';

/** The new text of one block. */
export interface HaulEdit {
  file: string;
  /** Which of that document's blocks it is. */
  index: number;
  /** The carrier's name, or the haul's. */
  name?: string;
  text: string;
  /** The same change, as an edit to the document. */
  edit: Change;
}

/** Either the edits to every changed block, with the haul's own last, or the reason why it cannot be applied. */
export type AppliedHaul = { edits: HaulEdit[]; refusal?: undefined } | { refusal: string };

export function applyHaul(open: DocumentOpener, source: DocumentSource, index: number): AppliedHaul {
  const party = new Links(open(source)).at(index);
  const haul = editableIn(open, open(source), index);
  const { name, display } = party.settings;
  const title = name ?? display.title;
  const refuse = (why: string): AppliedHaul => ({
    refusal: `${title ? quote(title) : 'This haul'} cannot be applied. ${why}`,
  });
  const problem = problemWith(party, haul.current.messages);
  if (problem) return refuse(problem);
  const handouts = party.settings.systems.map((system) => planHaul(party, system, [])?.handout);
  const [handout] = handouts;
  if (!handout || handouts.some((other) => summaryOf(other) !== summaryOf(handout)))
    return refuse('Its systems share it out in different ways. Give it just one “system”.');

  const traced = shareTracer(haul.current, party);
  const terms = { messages: haul.current.messages, system: party.settings.systems[0] as System };
  const edits: HaulEdit[] = [];
  for (const { carrier, taken } of handout.shares.filter((share) => share.taken.length > 0)) {
    const { page, index: place } = carrier.address;
    const list = editableIn(open, open(page.source), place);
    const text = withShare(list, traced(taken), terms);
    if (text === undefined)
      return refuse(
        `The share of ${quote(carrierName(carrier))} cannot be added to that list without changing how it is read. Fix any warnings in that list and in the haul, or add the share by hand.`,
      );
    edits.push({
      file: page.source.file,
      index: place,
      name: carrierName(carrier),
      text,
      edit: changeTo(list.current.source, text),
    });
  }
  const text = asRecord(haul, party, handout);
  if (text === undefined)
    return refuse(
      'Its record would not be read back correctly. Look for a colon or a bracket in the names of its members, or hand the loot out by hand.',
    );
  return {
    edits: [...edits, { file: source.file, index, name: title, text, edit: changeTo(haul.current.source, text) }],
  };
}

function problemWith(party: Carrier, messages: readonly Message[]): string | undefined {
  const { settings, members, inventory } = party;
  const error = messages.find(({ severity }) => severity === 'error');
  if (settings.applied) return 'It has been applied already.';
  if (error) return `It has an error on line ${error.line}: ${error.reason}`;
  const lack = [...messages, ...(members ?? []).flatMap((member) => member.messages)].find((each) => each.unresolved);
  if (lack) return lack.reason;
  if (!members) return messages.find(({ ruleId }) => ruleId === 'invalid-party')?.reason ?? 'It has no “party” line.';
  const rolled = listedIn(party).find(({ dice, priceDice }) => dice ?? priceDice);
  if (rolled)
    return `Line ${rolled.line} has dice. Roll them and write the result, so that nobody is given an average.`;
  return inventory.entries.length === 0 ? 'It lists no loot.' : undefined;
}

function summaryOf(handout: Handout | undefined): string {
  return JSON.stringify(handout?.shares.map(({ taken }) => taken.map(({ portion }) => [portion.label, portion.into])));
}
