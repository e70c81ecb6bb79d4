import { holdsThings } from '../catalogue/item.js';
import { isPlural, keyOf } from '../catalogue/words.js';
import { COMMA, DETAIL_MARK, maskBrackets, splitOutsideBrackets } from './brackets.js';
import { readDetail } from './details.js';
import { type Label, readLabel } from './labels.js';
import type { Line } from './lines.js';
import { readPhrase } from './phrase.js';
import type { Lexicon } from './reading.js';
import { SHEET_FIELDS } from './vocabulary.js';

/** What a line is for. */
export interface Role {
  heading?: number;
  label?: Label;
  labelText: string;
  /** Where its items start. A line that is only a label has none. */
  itemsFrom?: number;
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

  const mark = /[:=–—-]/.test(text) ? DETAIL_MARK.exec(maskBrackets(text)) : null;
  if (!mark) return withoutMark(line, next, lexicon);
  const left = text.slice(0, mark.index).trim();
  const itemsFrom = mark.index + mark[0].length;
  const right = text.slice(itemsFrom).trim();
  if (right === '') return asLabel(left);
  if (
    left.length < 30 &&
    SHEET_FIELDS.has(keyOf(left.replace(/\(.*/, ''))) &&
    !(/^notes?$/i.test(left) && /^\d+$/.test(right))
  ) {
    return { labelText: left, itemsFrom: text.length };
  }
  const role = asLabel(left, { itemsFrom });
  return role.label && labelsItems(role.label, left, right, mark[0] === ':', lexicon) ? role : ITEMS;
}

/** Tells `Weapons: spear, dagger` from `Torch: 3` and `+2 Shield: +4 AC`. */
function labelsItems(label: Label, left: string, right: string, isColon: boolean, lexicon: Lexicon): boolean {
  if (left.includes(',') && !label.known) return false;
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
  if (
    (item && !isSetOff && !(item.vague === 'warn' && !line.bulleted && next)) ||
    (line.text.includes('(') && !isSetOff) ||
    tags.magic
  )
    return ITEMS;
  const label = readLabel(line.text, lexicon);
  if (!label.known) return ITEMS;
  return { labelText: line.text, label, heading: line.bulleted ? undefined : line.underline };
}
