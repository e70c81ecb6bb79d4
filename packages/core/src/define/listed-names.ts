// Published equipment lists have names like `Arrows (20)` and `Lantern, hooded`. This turns them into the names that a
// player would type.
import { capitalise } from '../basics/text.js';
import { keyOf } from '../catalogue/words.js';
import { readDetail } from '../read/grammar/index.js';
import { contentOf } from '../read/resolve/fragments.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import type { Draft } from './drafts.js';

export function withPlainName(draft: Draft, lexicon: Lexicon): Draft {
  return withVariant(withoutAmount(draft, lexicon), lexicon);
}

function renamed(draft: Draft, name: string, details: readonly string[]): Draft {
  return { ...draft, fields: new Map([...draft.fields, ['name', capitalise(name)]]), details };
}

/** In `Arrows (20)`, `Arrows, 20` and `20 arrows` the amount becomes a detail. The usual length of a rope is dropped. */
function withoutAmount(draft: Draft, lexicon: Lexicon): Draft {
  const typed = String(draft.fields.get('name'));
  const [, name, amount = ''] =
    /^(.+?)(?: ?\(|, | [x×] ?)(\d[^()]{0,12})\)?$/.exec(typed) ??
    /^(?=\d+ (?!f(?:oo|ee)?t|inch|lb)(\D+s)$)(\d+)/.exec(typed) ??
    [];
  if (!name) return draft;
  const { counts, feet } = readDetail(contentOf(amount), lexicon) ?? {};
  const { details = [] } = draft;
  if (counts) return renamed(draft, name, [amount.replace(/^\d+$/, 'x$&'), ...details]);
  return feet && feet === lexicon.catalogue.get(keyOf(name))?.feet ? renamed(draft, name, details) : draft;
}

/** `Lantern (hooded)` and `Crossbow, heavy` are the catalogue's `Hooded lantern` and `Heavy crossbow`. */
function withVariant(draft: Draft, { catalogue }: Lexicon): Draft {
  const typed = String(draft.fields.get('name'));
  const { details = [] } = draft;
  const [, name = typed, inName] = /^(.+?)(?: \(|, )([a-z -]+)\)?$/i.exec(typed) ?? [];
  const variant = inName ?? details[0];
  const item = variant && !/\d/.test(variant) ? catalogue.get(keyOf(`${variant} ${name}`)) : undefined;
  return item ? renamed(draft, `${variant} ${name.toLowerCase()}`, inName ? details : details.slice(1)) : draft;
}
