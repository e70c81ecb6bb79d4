import { abilities } from '../../model/character.js';
import { Terms, terms } from './terms.js';

const UNITS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
export const NUMBER_WORDS = new Terms<number>(
  Object.fromEntries([
    ...`${UNITS} seventeen eighteen nineteen`.split(' ').map((word, value) => [word, value]),
    ...TENS.split(' ').map((word, index) => [word, 20 + index * 10]),
  ]),
);
export const FRACTIONS: ReadonlyMap<string, number> = new Map([
  ['½', 1 / 2],
  ['¼', 1 / 4],
  ['¾', 3 / 4],
  ['⅓', 1 / 3],
  ['⅔', 2 / 3],
]);
export const MULTIPLIERS = new Terms({
  'couple brace twin dual': 2,
  'dozen doz': 12,
  score: 20,
  hundred: 100,
  thousand: 1000,
  million: 1e6,
});
export const VAGUE_COUNTS = new Terms({ 'few several handful': 3, 'many lots loads plenty pile heap bunch stack': 1 });
export const ABOUT = terms('about approx approximately around roughly ~ ≈ only just exactly');

export const POUNDS_IN = new Terms({
  'lb pound # ib': 1,
  'kg kilo kilogram': 2,
  'oz ounce': 1 / 16,
  gram: 0.002,
  ton: 2000,
  // First edition weighs in coins, ten to the pound.
  'cn gpw gp_wt gp_weight coin_weight': 0.1,
});
export const FEET_IN = new Terms({ "ft foot '": 1, 'yd yard': 3, 'm meter metre': 10 / 3 });
/** Pints in each unit of volume. A pint is taken to weigh a pound. */
export const PINTS_IN = new Terms({ quart: 2, 'liter litre': 2.2, 'gallon gal': 8 });
export const DAYS_IN = new Terms({ day: 1, 'week wk': 7, tenday: 10, fortnight: 14, month: 30 });

/** Coins by the id of their item. A metal alone is money only where no other noun follows. */
export const COINS = new Terms({
  'cp c cc copper': 'cp',
  'sp s sc silver': 'sp',
  'ep electrum': 'ep',
  'gp g gc gld gold': 'gp',
  'pp p platinum plat': 'pp',
});
export const COIN_SIGNS = terms('cp sp ep gp pp');
export const COIN_NOUNS = terms('piece coin pc');
/** Things that are named by their price, as in `50 gp gems`. */
export const VALUABLES = terms('gem gemstone jewel stone art pearl diamond ruby emerald sapphire garnet opal agate');
export const WORTH = terms('worth valued_at valued value costing costs cost price priced_at sells_for for @');

export const EACH = terms('each ea apiece per_piece per_item per_unit per');
export const IN_ALL = terms('total in_total in_all for_all for_both for_the_lot altogether combined');
export const REMAINING = terms('left remaining remain');
export const USED = terms(
  'used spent eaten burnt burned lost consumed drunk drank ate fired expended gone sold dropped gave_away given_away',
);
export const PIECES = terms('pc ct count ea');

/** Words that a detail may hold beside its figure. */
export const FILLERS = terms(`weighs weighing weight wt of long now currently got have has and with plus a an the
  length at is are them these this it i carry own single`);

/** Words that say what the next number is: `Qty: 3`, `weight 5`. */
export const FIGURE_NAMES = new Terms<'quantity' | 'weight' | 'price'>({
  'qty quantity count amount number': 'quantity',
  'weight wt wgt weighs weighing': 'weight',
  'value cost price': 'price',
});

/** Beside a number, these describe an item and never count it. */
export const STATISTICS = terms(`charge use dose ac hp xp level lvl lv page hour hr minute min round turn damage dmg str
  dex con int wis cha dc person man handed h sided gallon gal pint quart inch year spell l liter litre ml % " to_hit hit
  attack atk bonus range reach radius rank tier vol volume chapter part no night mile second time cubic cm mm
  application serving portion armour_class stealth speed light cr success save sq square karat carat degree enc bulk cl vs versus against penalty acp max
  hit_point point speed_factor fire_rate rate_of_fire rof`);
/** A number after one of these identifies something, as in `room 12`, and is not a quantity. */
export const NUMBERED =
  terms(`room area lot plot cell floor storey chamber hall vault tomb crypt gate door dock pier berth
  cabin suite house warehouse ward district sector zone hex table seat locker session number`);
export const SCORES = terms(abilities.join(' '));
export const CRITICAL = terms('crit critical');
export const DAMAGE_TYPES =
  terms(`slashing piercing bludgeoning damage dmg acid cold fire force lightning necrotic poison
  psychic radiant thunder healing hp s p b`);

/** Packaging, which adds no weight. A word in `BUNDLES` means a whole bundle, if the item is sold in bundles. */
export const BUNDLES = terms('bundle sheaf bag set pack packet box case quiver pouch');
export const PACKAGING = terms(`bundle sheaf set pack packet flask vial phial bottle jar pot tin sheet piece stick coil
  length roll suit bar pint cake loaf wheel wedge sprig deck ball spool change pinch lump unit dose block chunk slice strip
  bit tube can pair bulb clove bud bunch collection assortment day`);

/** Packaging that can also be an item by itself, such as a flask. */
export const VESSELS = terms('flask vial phial bottle jar pot bag box case quiver pouch');
export const BOTTLES = terms('flask vial phial bottle jar mug pitcher');
/** What a food is sold by, with the id of that food: `Bread, loaf`. */
export const PORTIONS = new Terms({ loaf: 'bread', 'hunk wheel wedge': 'cheese' });
export const USES = terms('use dose serving portion meal');

/** The words in `STATISTICS` that can come before their number, as in `level 3`. */
export const LEADING_STATISTICS = terms('ac dc level lvl vol volume');

/** The words in `STATISTICS` that can also start an item's name, as in `3 spell scrolls`. */
export const ALSO_NOUNS = terms(`spell light time hit attack speed stealth level dose pint page round square second
  night part volume no l serving portion use gallon`);

/** A line that starts with one of these continues from a number on the line above. */
export const COUNTED_IN = terms('day week foot ft pair flask vial sheet set');

/** Words that may come before a count. After any other word, a number is an identifier: `room 12`, `dated 1492`. */
export const BEFORE_COUNTS = terms(`a have has had got carry carries carrying own keep brought bought found packed now
  currently still also another more actually really maybe probably usually x of are is than least to total only just about`);
/** Words that may follow a count of the item itself: `12 of them`, `3 more`. */
export const AFTER_COUNTS = terms('more other one left remaining total each altogether x now so too here');
/** Beside one of these, a count adds to the item's quantity, and is not a part of it. */
export const ADDING = terms('more another other also extra spare additional');
