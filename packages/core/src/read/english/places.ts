import { terms } from './terms.js';

const HOMES = `home house camp inn tavern bank vault keep castle stronghold base guild guildhall hideout town manor stable
  ship boat hq headquarters cabin apartment quarters lodging estate warehouse storage stash locker footlocker bastion safehouse`;
/** Where people keep things. As a label, such a word is enough. */
export const STORES = terms(HOMES);
/** Places away from the character. They need `at` or `in`, since `Old Tower` alone may say where things were found. */
export const ELSEWHERE = terms(`${HOMES} farm temple church shop tower cache village city lair barracks workshop library
  cottage mansion caravan airship fort room office dungeon cave`);
/** These can also say what things are for, so `Camp gear` and `Town clothes` are carried. */
export const ALSO_A_PURPOSE = terms('camp town guild base city temple church workshop house');
/** People and animals who carry their own load. */
export const OTHER_PEOPLE = terms(`henchman henchmen hireling retainer porter squire follower servant sidekick companion
  familiar pet torchbearer linkboy bearer npc mount`);

/** Words that can come before a place: `left at the`, `kept in my`. */
export const LEFT = terms(
  'is are was were has have been remains all both left kept stays stay staying stored stashed stowed carried packed back currently hidden tied strapped attached',
);
export const AT = terms('at in inside on onto aboard within to');
/** The other prepositions that can open a label: `Under the bed`. */
export const NEAR = terms(`under underneath beneath below behind beside near around among amongst amid atop above upon
  over against between outside along across beyond by from with for`);
/** As a label, one of these may mean that the items are gone, or may only describe them. */
export const MAYBE_GONE = terms(
  'stolen lent loaned missing gifted given taken removed deposited cached broken goal wish',
);
/** Words that come before whoever has an item now. */
export const HANDED_TO = terms(`given_to gave_to lent_to loaned_to on_loan_to sold_to donated_to left_with carried_by
  traded_to returned_to stolen_by taken_by handed_to gifted_to lost_in lost_to lost_at dropped_in dropped_at dropped_on
  left_at left_in left_on left_behind buried_with buried_in buried_at given_back_to paid_to`);

/** Words that hint that an item is somewhere else, without saying so in a way that can be trusted. */
export const MAYBE_ELSEWHERE = terms(`given_to gave_to lent_to loaned_to sold_to owed_to carried_by storage has_it
  lost_in lost_at dropped_in dropped_at stolen_by destroyed_by not_recovered fell_in fell_into lent_out loaned_out on_loan got_it borrowed_it took_it carrying_it carries_it is_carrying have_it dont_have do_not_have dont_own do_not_own not_owned not_bought not_yet_mine no_longer dont_carry not_carried not_carrying not_with not_on_me left_at left_behind
  horse_carries mule_carries pony_carries donkey_carries to_buy need_to_get
  my_share next_level promised unpaid not_yet_paid not_paid`);
/** Words that hint that an item is somewhere else, but only as the first word. */
export const OPENS_ELSEWHERE = terms(
  'sold gave lost dropped need needed want wanted owe owed debt spent buy bought_for paid',
);

/** Places on the body, which a form has a line for. */
export const BODY_SLOTS =
  terms(`head neck body torso hand feet waist back shoulder arm wrist leg finger eye face ear hip
  left right main off primary secondary slot`);

/** After a tag such as `worn` or `sold`, these only add detail: `worn on the left hand`. */
export const AFTER_PLACE = terms('on under over around in at for during');

/** After `at`, these do not name another place: `at will`, `at hand`. */
export const NOT_PLACES = terms('will dawn dusk night ready level belt side start creation hand');

/** A short note that ends in one of these may mean that its item is gone. */
export const ENDS_ELSEWHERE = terms('sold destroyed donated traded dropped stolen confiscated pawned removed');
/** Places in a person's clothes. */
export const ON_PERSON = terms('boot sock pocket sleeve belt hat cloak lining');
