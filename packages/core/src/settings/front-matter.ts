import { GROUP_NOUNS } from '../read/english/labels.js';
import type { Ledger } from '../read/lines/ledger.js';
import type { Line } from '../read/lines/line.js';
import { named, wordsIn } from '../read/names/look-up.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { textOf } from '../read/tokens/token.js';
import { KEYS } from './settings.js';

/**
 * Drops front matter that was pasted into a block with its list. It keeps settings, anything under `encumbrance:`, and
 * any field that lists gear.
 */
export function withoutFrontMatter(lines: readonly Line[], lexicon: Lexicon, ledger?: Ledger): readonly Line[] {
  const open = lines.findIndex(({ raw }) => raw.trim() !== '');
  if (lines[open]?.raw.trim() !== '---') return lines;
  const close = lines.findIndex(({ raw }, index) => index > open && raw.trim() === '---');
  const inside = lines.slice(open + 1, close).filter(({ lead }) => lead.length > 0);
  const margin = lines[open]?.indent ?? 0;
  const isField = ({ raw, indent }: Line): boolean =>
    indent === margin && /^\s*[\w -]+:(?: |$)/.test(raw) && !/^\s*-/.test(raw);
  if (
    close < 0 ||
    !inside[0] ||
    !isField(inside[0]) ||
    !inside.every((line) => isField(line) || line.indent > margin || line.bulleted)
  )
    return lines;

  let field: FieldRole = 'passed';
  const kept = inside.flatMap((line) => {
    if (isField(line)) field = roleOfField(line, lexicon);
    if (field === 'kept') return { ...line, underline: undefined };
    if (field === 'ours' && KEYS.has(line.lead[0]?.text.toLowerCase() ?? '')) return { ...line, indent: margin };
    ledger?.whole(line, 'front-matter');
    return [];
  });
  return [
    ...lines.slice(0, open + 1),
    ...lines.slice(open + 1, close).filter(({ lead }) => lead.length === 0),
    ...kept,
    ...lines.slice(close),
  ];
}

/** `ours` is the `encumbrance:` field, `kept` is a setting or gear, and `passed` is anything else. */
type FieldRole = 'ours' | 'kept' | 'passed';

function roleOfField({ lead }: Line, { catalogue }: Lexicon): FieldRole {
  const colon = lead.findIndex(({ key }) => key === ':');
  const words = wordsIn(lead.slice(0, colon));
  const name = textOf(words).toLowerCase();
  if (name === 'encumbrance') return 'ours';
  const isSetting = KEYS.has(name) && name !== 'from' && name !== 'use';
  return isSetting || GROUP_NOUNS.has(words.at(-1)) || named(words, catalogue) ? 'kept' : 'passed';
}
