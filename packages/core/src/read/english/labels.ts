import { Terms, terms } from './terms.js';

const MONEY = 'money coin coinage currency wealth fund cash wallet saving balance finances';
export const MONEY_WORDS = terms(MONEY);
/** Labels for the money that a character began with. */
export const STARTING_MONEY = terms(
  'starting_gold starting_gp starting_money starting_wealth starting_fund starting_coin starting_cash',
);

/** Nouns that only group: `Weapons`, `Magic items`, `Other gear`. */
export const GROUP_NOUNS = terms(`${MONEY} weapon armour arm gear equipment inventory item loot treasure valuable tool
  supply consumable potion scroll gem jewellery clothes ammunition ammo misc miscellaneous miscellany other stuff things
  belonging possession magic trinket book vehicle animal beast livestock container kit instrument food shield melee ranged content list
  accessory apparel attire essentials sundries goods material component artifact artefact document provisions load cargo
  weaponry armament armoury armory riches hoard spoils reward purchases extras utility general mundane carried remaining
  wondrous equip inv overview summary section defense protection keepsake outfit ingredient resource asset object part`);
/** Words that may accompany `GROUP_NOUNS` in a label. */
export const GROUP_WORDS =
  terms(`and or of the my our magical adventuring carrying personal starting quest party character
  important useful special common new extra spare current currently total non standard basic random assorted various shared
  group class background additional notable key rare uncommon normal main camp camping travel`);

/** After one of these, a sum is what the things are worth, and is not money. */
export const GOODS = terms('component material ingredient supply consumable tool weapon goods trinket');

/**
 * A change to the list. A `used` item must be in the list. An item that is `parted` with or `sold` is subtracted only
 * if it is there. What is `remaining` is checked against the lines above.
 */
export type Deed = 'used' | 'parted' | 'sold' | 'gained' | 'remaining';
export const DEEDS = new Terms<Deed>({
  'used used_up eaten ate spent consumed expended burnt burned drunk drank fired': 'used',
  sold: 'sold',
  'lost dropped left_behind gave gave_away given_away discarded destroyed abandoned threw_away thrown_away no_longer_have ran_out_of no_more':
    'parted',
  'found bought looted purchased picked_up gained received': 'gained',
});
/**
 * These words subtract items only as a label. At the start of a line they may be part of a name, as in
 * `Confiscated dagger`.
 */
export const PARTING_LABELS =
  terms(`traded traded_away donated confiscated pawned bartered swapped surrendered forfeited
  sacrificed gambled_away handed_over handed_in turned_in gone no_longer_carried no_longer_owned
  stolen_by taken_by confiscated_by destroyed_by given_to gifted_to lent_to loaned_to on_loan_to handed_to returned_to`);
/**
 * Labels for things that are not carried, under which an author may repeat a listed item. Wish lists and places are not
 * included.
 */
export const MAY_REPEAT = terms('not_carried not_carrying not_on_me not_with_me left returned used_up consumed');
/** Labels for what is left after the lines above: `Remaining: 30 gp`. */
export const BALANCES = terms('remaining now left left_over leftover new_total new_balance running_total');
/** Verbs that describe things which are still carried. */
export const KEEPING =
  terms(`saved kept identified appraised strapped tied attached slung belted holstered quivered tucked
  stitched wrapped rolled coiled loaded prepared charged activated mounted displayed`);
/** Labels that say how things were added to the list. */
export const GAINING =
  terms(`added acquired obtained earned won crafted brewed made gathered foraged harvested collected
  recovered retrieved salvaged scavenged claimed awarded rewarded granted issued inherited borrowed restocked got took`);
/** How much of what is listed is taken by `Lost all my gold` or `Used half the torches`. */
export const SHARES = new Terms({ all: 1, half: 0.5 });
export const OR = terms('or alternatively');
/** Words that introduce the options of a choice. */
export const CHOOSE = terms(`either choose choose_one choose_either choose_between choose_one_of pick_one pick_one_of
  select_one one_of one_of_the_following one_of_these choice_of your_choice_of a_choice_of`);
/** Words that may follow a `CHOOSE` word in a label: `Choose one from the following`. */
export const CHOICE_FILLERS = terms('a b c d one 1 from following these below option pack');

/** Labels that list the contents of the item above. */
export const CONTENTS = terms('contains contents includes including inside containing');

/** A label with one of these words lists what a character knows or can do, and not what they carry. */
export const KNOWLEDGE = terms(`proficiency proficient spell cantrip language feat skill feature ability spellcasting
  invocation maneuver training mastery style prepared known memorised memorized`);

/**
 * The words of a sheet's own fields. A `load` may be the sheet's total, a `figure` is some other number, and `text`
 * is anything.
 */
export const SHEET_WORDS = new Terms<'load' | 'figure' | 'text'>({
  'total subtotal weight wt load encumbrance enc burden': 'load',
  [`capacity maximum max limit encumbered unencumbered overloaded push drag lift pull allowance threshold
    ac hp hit xp exp experience initiative init level lvl dex dexterity con constitution int intelligence wis wisdom cha
    charisma age height damage dmg attack atk thac thaco range movement move mv save dc bonus modifier perception
    inspiration charges slots crit critical heavily lightly`]: 'figure',
  [`class subclass background alignment player campaign gender sex deity note description appearance personality ideal
    bond flaw backstory history status effect property properties type rarity source tags aliases date author session
    lifestyle faction party hair eyes skin occupation homeland senses resistance immunity vulnerability mastery cost value price debt owed owes loan`]:
    'text',
});
/** Words that may accompany `SHEET_WORDS` in the name of a field. */
export const SHEET_FILLERS =
  terms(`current currently carried carrying carry grand to of the in and at per is my lb kg pound
  point dice armour gear equipment item inventory passive temp temporary heavy light medium moderate base throw saving
  remaining used spent free left available approx character overall all when with without pack backpack rate score roll attunement so far now`);

/** Words that describe a character. A `weak` one counts only together with another kind. */
export const CHARACTER_WORDS = new Terms<'class' | 'race' | 'field' | 'weak'>({
  [`artificer barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard thief assassin
    illusionist mage user`]: 'class',
  [`human dwarf elf halfling gnome orc tiefling dragonborn aasimar goliath firbolg tabaxi genasi kenku drow goblin
    hobgoblin bugbear kobold lizardfolk warforged`]: 'race',
  'level lvl lv lawful chaotic neutral lg ng cg ln cn le ne ce speed class proficiency prof': 'field',
  'good evil true male female half hill mountain high wood forest rock deep lightfoot stout magic ft': 'weak',
});

/** The abilities, as old-school sheets shorten them. */
export const SCORE_LETTERS = new Terms({
  's st': 'strength',
  'd dx': 'dex',
  'c co cn': 'con',
  'i in': 'int',
  'w wi': 'wis',
  'ch chr': 'cha',
});
export const LOAD_BANDS = terms('light medium moderate heavy severe normal');
export const PRICE_FIELDS = terms('cost value price');
/** A sum on a line with one of these words is not money that the character has. */
export const PRICES_AND_DEBTS = terms(`cost value valued price priced worth debt owe owed owing loan lent paid pay sell
  buy bought purchased fee wage rent bounty expense tithe upkeep tax toll bill spending donation weight wt total subtotal`);

/** Character sheet fields that can also be a label above some items. */
export const MAY_LIST_GEAR = terms('party class background note source');
export const ATTACKS = terms('attack action');
/** Fields that show that the line above them names a weapon. */
export const WEAPON_FIELDS = terms('damage dmg attack atk crit critical');

/** After one of these, a place is where things came from: `Found in the chest`. */
export const ACQUIRED = terms('found bought looted stolen');

/** A label with one of these says where things came from, and not where they are. */
export const ORIGINS = terms('from found loot looted taken stolen bought treasure');

/** A heading with one of these is a list's title. */
export const TITLE_WORDS = terms('inventory equipment loot');

/** Singular nouns that name a group of things, as a plural does. */
export const MASS_NOUNS = terms('food jewellery clothes money coin');
