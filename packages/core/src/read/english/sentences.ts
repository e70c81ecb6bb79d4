// The small words that show how a phrase or a sentence is built.
import { terms } from './terms.js';

const OPENS_OBJECT = 'a an the my his her their our its your another this some';
/** After a verb, these start the verb's object. */
export const DETERMINERS = terms(`${OPENS_OBJECT} all both these those`);
export const ARTICLES = terms(`${OPENS_OBJECT} single`);

/** What follows one of these describes the head noun before it. */
export const PREPOSITIONS =
  terms(`of with from for in on to at by about regarding concerning describing named called titled
  entitled that which who whose where containing including incl without minus holding bearing depicting showing belonging
  worth around under beneath behind beside over inside into like as via near used per than`);
/** These act like prepositions if a preposition or an article follows: `sword made of bone`, but not `stolen sword`. */
export const PARTICIPLES = terms(
  'said inlaid made set given taken stolen found full worn written kept bought won woven hung bound cut torn held hidden left',
);

export const PRONOUNS = terms('i you he she we they it im ive youre theyre there this these those me him them us');
export const VERBS = terms(`is are was were be been has have had can cannot cant could will would may might must should
  does do dont doesnt did`);
/** Words that start a remark, or the description of a power. */
export const SENTENCE_OPENERS =
  terms(`remember note todo update updated last edit ps nb ask dont do see if when whenever while once after before unless
  until because but not though although however also then so as more less very still always never usually mostly probably
  maybe possibly currently now just only all both each every any no grants gives allows lets deals adds provides requires
  regains gain gains causes makes does counts acts functions glows sheds increases reduces restores heals casts cast use
  uses looks appears seems smells contains includes holds weighs costs advantage disadvantage resistance immunity immune
  what how why please check must etc e ie eg aka`);

/** Verbs that no name starts with. */
export const ACTIONS =
  terms(`lent loaned took stole threw broke gave ate traded swapped exchanged replaced pawned paid got brought sent
  hid wore tore went came ran fell bet owns keeps takes gives lends buy sell search give take lend borrow steal bring`);
/** Verbs that do not end in -ed, and that can also start a name: `lit torch`, `open lantern`. */
export const ALSO_VERBS =
  terms(`lit lost left found bought sold spent made cut put set won kept held shot burnt bent drank
  drew met read saw sank slew hung built caught fed open check fix repair sharpen drop use light throw find return pack
  leave loot kill need want get pay trade swap`);
/** These may come before an article without being verbs: `just a dagger`, `half the rations`. */
export const BEFORE_ARTICLES = terms(`just only also all both half such quite even and or plus then finally lastly maybe
  perhaps probably possibly always usually sometimes now still x`);
/** The speaker's own things: in `Bram carries my rope`, the rope is with somebody else. */
export const MINE = terms('my our');
/** Under `Carried by`, these do not name another person. */
export const SELF = terms('me myself self us all everyone party yes y no n x');
export const SPEAKERS = terms('i we');
/** These introduce a list only after a pronoun. `Bram has the rope` says that somebody else has it. */
export const HAVING = terms('has have owns own keeps');

/** After these, a sentence lists what somebody has. */
export const POSSESSES = terms(
  'has have carries carry carrying wears wear wearing wields wield wielding owns own keeps starts_with start_with begins_with begin_with is_given are_given',
);
export const CARRYING = terms('carry carries carried carrying');
/** Settings whose values may hold any words. */
export const FREE_TEXT_SETTINGS = terms('name title party rider rules capacity');
export const SUBJECTS = terms('i he she they we you is are am also currently still always');

/** Words that link a container to its contents. */
export const CONTAINING =
  terms(`filled_with loaded_with laden_with stuffed_with packed_with containing contains including
  includes incl holding holds carrying carries full_of stuffed_full_of that_contains which_contains that_holds which_holds that_carries
  which_carries which_includes that_includes comes_with consisting_of contents inside`);
export const COUNTS_AS = terms(
  'counts_as count_as treat_as treated_as functions_as acts_as works_as works_like acts_like functions_like used_as use_as as reskinned stats_as',
);
/** The phrases in `COUNTS_AS` that have no other meaning than to say what an item is. */
export const OVERRULING = terms('counts_as count_as treat_as treated_as stats_as reskinned');
export const JOINING = terms('and plus as_well_as along_with');
export const WITHOUT = terms('no minus without less except missing but_no');
export const EXCEPT = terms('except but besides other_than apart_from save only');
/** Next to one of these, a weight is a limit, a total or an old figure, and is not carried. */
export const LIMITS = terms(
  'holds hold holding capacity cap max maximum up limit lift lifts carry carries supports support than to under less over pull total was',
);
/** After one of these, a count is what a container has room for. */
export const CAPACITIES = terms('up_to capacity max maximum room_for space_for fits can_hold could_hold per');
/** A full stop after one of these does not end a sentence. */
export const ABBREVIATIONS = terms(
  'ft lb oz kg lg sm lt hvy med st mr dr no qty wt approx incl vs pc pr yd in ea lvl lv vol pot misc etc req gr sup doz',
);

/** After `has`, these show that what follows is not gear. */
export const NOT_POSSESSED = terms('no not been to never advantage proficiency resistance');

/** Text that starts with one of these words does not name an item of its own. */
export const LEADS_AWAY = terms('from for by per to at');

/** An item that was given to one of these, as in `given to me`, is still the character's. */
export const OWNERS = terms('me him her us them');
/** The word before one of these is a verb: `leaves me`. */
export const OBJECTS = terms('me him us them');

export const HEDGES = terms('be if when not never');
