import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogueItems } from '../../src/index.js';
import { beyondCharacter, beyondRow, foundryActor, foundryItem, imported } from './files.js';

const RUNS = { seed: Number(process.env.SEED ?? 15), numRuns: Number(process.env.RUNS ?? 25) };

const AWKWARD = [
  ...', ; : ( ) [ ] { } " “ ” \' ` ``` ~~~ ~~ ** _ # - + / \\ | > // <!-- --> %% & = ? × ½ 🗡 剣 \n \t \u2028'.split(
    ' ',
  ),
  ...`2; 10; 1,000; 1.5; x3; 3x; +1; (5); 50 ft; 3 lb; 2 kg; 4 slots; 25 gp; 17/20; a dozen; pair of; no; not; and; of; with;
    each; total; worn; dropped; stored; attuned; empty; left at home; lent to Bram; on the mule; in backpack; Used:; none;
    name:; strength: 3; system: slots; define:; rider:; edition: 2024; items:; Total:; \`\`\`encumbrance; constructor;
    gold; rope; arrows; horse; cart; Explorer's Pack; Bag of Holding; Glarn`.split(/;\s+/),
];

const known = fc.constantFrom(...catalogueItems().map((item) => item.name));
const name = fc.oneof(
  known,
  fc.string({ unit: 'binary', maxLength: 6 }),
  ...[' ', ' ', ''].map((gap) =>
    fc
      .array(fc.oneof({ arbitrary: fc.constantFrom(...AWKWARD), weight: 4 }, { arbitrary: known, weight: 1 }), {
        maxLength: 5,
      })
      .map((parts) => parts.join(gap)),
  ),
);
const coins = fc.record({ gp: fc.nat(3000), cp: fc.nat(2) });
const thing = fc.record({
  name,
  pounds: fc.constantFrom(0, 0.002, 0.05, 0.25, 1, 1.125, 2, 3, 5, 15, 1200),
  quantity: fc.constantFrom(0, 1, 1, 1, 2, 5, 20, 1000),
  sort: fc.constantFrom('loot', 'loot', 'weapon', 'container', 'weightless'),
  equipped: fc.boolean(),
  attuned: fc.boolean(),
  holder: fc.nat(8),
});
const sheet = fc.record({ name, race: name, coins, things: fc.array(thing, { maxLength: 8, size: 'max' }) });

const isContainer = ({ sort }) => sort === 'container' || sort === 'weightless';

/** Puts each thing in an earlier container or in none, and adds up the pounds without the importer. */
function packed({ things, coins }) {
  const rows = [];
  let pounds = (coins.gp + coins.cp) / 50;
  for (const [index, each] of things.entries()) {
    const holder = rows[each.holder] && isContainer(rows[each.holder]) ? rows[each.holder] : undefined;
    const isHidden = holder !== undefined && (holder.isHidden || holder.sort === 'weightless');
    rows.push({ ...each, id: 100 + index, within: holder?.id, isHidden });
    if (!isHidden) pounds += each.pounds * each.quantity;
  }
  return { rows, pounds };
}

const FILES = {
  Foundry: ({ name, race, coins }, rows) =>
    foundryActor(
      [
        { name: race, type: 'race', system: {} },
        ...rows.map((row) =>
          foundryItem(row.name, row.pounds, {
            id: `${row.id}`,
            type: isContainer(row) ? 'container' : row.sort,
            quantity: row.quantity,
            container: row.within ? `${row.within}` : null,
            properties: row.sort === 'weightless' ? ['weightlessContents'] : [],
            equipped: row.equipped,
            attunement: row.attuned ? 2 : 0,
          }),
        ),
      ],
      { name, system: { currency: coins } },
    ),
  'D&D Beyond': ({ name, race, coins }, rows) =>
    beyondCharacter(
      rows.map((row) =>
        beyondRow(row.name, row.pounds * 4, {
          id: row.id,
          quantity: row.quantity,
          containerEntityId: row.within ?? 1,
          equipped: row.equipped || isContainer(row),
          isAttuned: row.attuned,
          definition: {
            bundleSize: 4,
            isContainer: isContainer(row),
            weightMultiplier: row.sort === 'weightless' ? 0 : 1,
          },
        }),
      ),
      { name, race: { fullName: race, sizeId: 4 }, currencies: coins },
    ),
};

test.each(Object.keys(FILES))(
  'a %s file gives its own pounds, whatever its items are called',
  { timeout: 600_000 },
  (program) => {
    fc.assert(
      fc.property(sheet, (made) => {
        const { rows, pounds } = packed(made);
        const { result, block, text, items } = imported(FILES[program](made, rows));
        expect(result.total).toBeCloseTo(pounds, 5);
        expect(items.length).toBeGreaterThanOrEqual(rows.filter(({ quantity }) => quantity > 0).length);
        expect(text).not.toMatch(/^system:/m);
        expect(text).not.toContain(/^`+/.exec(block)[0]);
      }),
      RUNS,
    );
  },
);
