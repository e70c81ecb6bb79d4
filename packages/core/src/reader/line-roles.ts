import { holdsThings } from '../catalogue/item.js';
import { isPlural, keyOf, wordsOf } from '../catalogue/words.js';
import { COMMA, DETAIL_MARK, maskBrackets, splitOutsideBrackets } from './brackets.js';
import { readDetail } from './details.js';
import { type Label, readLabel } from './labels.js';
import type { Line } from './lines.js';
import { readPhrase } from './phrase.js';
import type { Lexicon } from './reading.js';
import { ABILITIES, SHEET_FIELDS } from './vocabulary.js';

/** What a line is for. */
export interface Role {
  heading?: number;
  label?: Label;
  labelText: string;
  /** Where its items start. A line that is only a label has none. */
  itemsFrom?: number;
  /** Where they end, if before the line does. */
  itemsTo?: number;
  /** The container that it opens with is an item too: `Backpack - rope, torch`. */
  listsHolder?: boolean;
  /** An item above a bulleted list, which is therefore its contents. */
  leadsList?: boolean;
}

const COMMAS = new RegExp(`${COMMA}|;| and `, 'g');
const ITEMS: Role = { labelText: '', itemsFrom: 0 };

export function classify(line: Line, next: Line | undefined, lexicon: Lexicon): Role {
  const { text } = line;
  const asLabel = (labelText: string, more?: Partial<Role>): Role => ({
    labelText,
    label: readLabel(labelText, lexicon),
    ...more,
  });
  if (line.heading) return asLabel(text.replace(/[ :#]{1,9}$/, ''), { heading: line.heading });
  if (line.cells) {
    // A row with one cell filled may head the rows below it.
    const role = line.cells.length === 1 ? asLabel(line.cells[0]?.text.replace(/:$/, '') ?? '') : ITEMS;
    return role.label?.known && (!role.label.item || role.label.item.vague || line.bold.length > 0) ? role : ITEMS;
  }

  // A run-in heading, as stat blocks have them: `**Equipment.** Mace, shovel`.
  const runIn =
    line.bold[0]?.[0] === 0 && text[line.bold[0][1] - 1] === '.'
      ? asLabel(text.slice(0, line.bold[0][1] - 1), { itemsFrom: line.bold[0][1] })
      : undefined;
  if (runIn?.label?.known && !runIn.label.item?.pounds) return runIn;

  const mark = /[:=–—-]/.test(text) ? DETAIL_MARK.exec(maskBrackets(text)) : null;
  if (!mark) return bracketedList(text, lexicon) ?? withoutMark(line, next, lexicon);
  const left = text.slice(0, mark.index).trim();
  const itemsFrom = mark.index + mark[0].length;
  const right = text.slice(itemsFrom).trim();
  if (right === '') return asLabel(left);
  if (isSheetField(left, right, lexicon)) {
    return { labelText: left, itemsFrom: text.length };
  }
  const role = asLabel(left, { itemsFrom, listsHolder: mark[0] !== ':' });
  return role.label && labelsItems(role.label, left, right, mark[0] === ':', lexicon) ? role : ITEMS;
}

/** `Class: Fighter`, `Total: 85 lb`, `Weapon proficiencies: longsword`. */
function isSheetField(left: string, right: string, lexicon: Lexicon): boolean {
  if (left.length > 30 || (/^notes?$/i.test(left) && /^\d+$/.test(right))) return false;
  if (SHEET_FIELDS.has(keyOf(left.replace(/\(.*/, '')))) return true;
  return (
    wordsOf(left).some((word) => ABILITIES.has(word)) &&
    !readPhrase(left, lexicon).item &&
    !/ of /.test(left) &&
    !readDetail(right, lexicon)
  );
}

/** `Weapons (mace, spear)`, `Potions (2 healing, 1 climbing)`. */
function bracketedList(text: string, lexicon: Lexicon): Role | undefined {
  const [, left, right] = (text.endsWith(')') && /^([a-z ]{2,30}s) \((?!\d+\))([^()]+)\)$/i.exec(text)) || [];
  if (!left || !right) return undefined;
  const label = readLabel(left, lexicon);
  const isList =
    label.known &&
    !holdsThings(label.item) &&
    (!label.item || label.item.vague || label.item.generic) &&
    labelsItems(label, left, right, true, lexicon);
  return isList ? { labelText: left, label, itemsFrom: left.length + 2, itemsTo: text.length - 1 } : undefined;
}

/** Tells `Weapons: spear, dagger` from `Torch: 3` and `+2 Shield: +4 AC`. */
function labelsItems(label: Label, left: string, right: string, isColon: boolean, lexicon: Lexicon): boolean {
  if ((left.includes(',') && !label.known) || (label.item && right.startsWith('"'))) return false;
  const pieces = splitOutsideBrackets(right.slice(0, 300), COMMAS).slice(0, 4);
  const detail = readDetail(pieces[0]?.text ?? '', lexicon);
  const readings = pieces.map(({ text }) => readPhrase(text, lexicon));
  const namesItems = readings.some(({ item, plain, counted }) => item && (plain || counted || label.known));
  const isMoney = detail?.money !== undefined && !detail.weight;

  if (isMoney) return label.item ? label.item.kind === 'coin' || (isColon && holdsThings(label.item)) : label.known;
  if (detail && !readings[0]?.plain) return false;
  if (holdsThings(label.item)) return namesItems && (isColon || pieces.length > 1);
  if (label.known)
    return (
      !label.item ||
      label.item.vague !== undefined ||
      (isPlural(left) && !label.item.daily) ||
      (namesItems && label.item.kind !== 'shield')
    );
  if (label.item) return isColon && isPlural(left) && readings[0]?.item?.base === label.item.base;
  return isColon && namesItems && (pieces.length > 1 || readings[0]?.counted === true);
}

/** `Weapons` on a line of its own is a label without its colon. */
function withoutMark(line: Line, next: Line | undefined, lexicon: Lexicon): Role {
  const isIndentedUnder = next !== undefined && next.indent > line.indent;
  const isAboveList = !line.bulleted && next?.bulleted === true && next.indent === line.indent;
  const isSetOff = isIndentedUnder || isAboveList || line.underline !== undefined;
  if ((line.bulleted && !isSetOff) || line.text.length > 60 || /\d/.test(line.text)) return ITEMS;
  const { item, tags } = readPhrase(line.text, lexicon);
  if (holdsThings(item) && !/^(?:in|on|inside) /i.test(line.text) && line.underline === undefined) {
    return isAboveList && (!next.afterBlank || line.bold.length > 0) ? { ...ITEMS, leadsList: true } : ITEMS;
  }
  // `Potions` above a list is a label, but `Common clothes` and `Book` are items wherever they stand.
  const isCollective = /^(?:\w+s|food|jewel+e?ry|clothing|money)$/i.test(line.text);
  const isItem = item && !holdsThings(item) && item.vague !== 'warn' && !(isSetOff && isCollective);
  if (isItem || !next || tags.magic || (line.text.includes('(') && !isSetOff)) return ITEMS;
  const label = readLabel(line.text, lexicon);
  if (!label.known) return ITEMS;
  return { labelText: line.text, label, heading: line.bulleted ? undefined : line.underline };
}
