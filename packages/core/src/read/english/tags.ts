import type { ItemFacts } from './facts.js';
import { Terms, terms } from './terms.js';

/** The tags, such as `worn`, and the facts that each gives an item. */
export const TAGS = new Terms<ItemFacts>({
  'worn wearing equipped donned on_person on_body worn_items': { place: 'worn' },
  [`easy_access easy_access_slots quick_access accessible readied ready at_hand at_ready in_hand held wielded wielding
    carried_in_hand main_hand off_hand offhand mainhand left_hand right_hand on_belt at_belt in_belt on_hand sheathed`]:
    { place: 'easy-access' },
  'stored stowed packed packed_away not_worn unworn unequipped not_equipped': { place: 'stored' },
  [`dropped not_carried not_carrying left_behind lost sold wishlist wish_list to_buy shopping_list used_up
    consumed donated destroyed discarded given_away gave_away traded traded_away confiscated pawned abandoned thrown_away
    not_on_me not_with_me not_on_person not_owned no_longer_have no_longer_carried no_longer_owned gone elsewhere
    ordered on_order to_get to_purchase to_be_bought not_yet_bought returned not_looted not_taken
    all_used used_all all_gone debt owed former formerly previously_owned want wanted want_to_have want_to_buy need_to_buy
    not_here saving_up saving_up_for saving_for not_bought`]: { place: 'dropped' },
  'stash stashed in_storage storage buried banked': { place: 'dropped', lies: true },
  'carried carrying on_me with_me': { carried: true },
  'magic magical mag enchanted magic_item': { magic: true, attunement: true },
  'attuned attunement requires_attunement req_attunement needs_attunement attunement_required': {
    magic: true,
    attunement: true,
  },
  'unattuned not_attuned': { magic: true, attunement: true, unattuned: true },
  [`no_attunement no_attunement_required no_attunement_needed requires_no_attunement does_not_require_attunement
    attunement_not_required`]: { exempt: true },
  'not_proficient non_proficient nonproficient no_proficiency unproficient': { proficient: false },
  'weightless_contents extradimensional contents_weigh_nothing contents_are_weightless contents_weightless': {
    weightless: true,
  },
  'weightless no_weight negligible negligible_weight': { weight: { value: 0 } },
  'keep to_keep must_keep must_take quest quest_item plot_item priceless': { keep: true },
  'worthless junk no_value of_no_value': { worthless: true },
  'spare extra': { spare: true },
  tiny: { tiny: true },
  fairly_bulky: { bulk: 'fairly bulky' },
  bulky: { bulk: 'bulky' },
  very_bulky: { bulk: 'very bulky' },
  full: { fill: 'full' },
  empty: { fill: 'empty' },
  'mithral made_of_mithral': { material: 'mithral' },
  'silkweave made_of_silkweave': { material: 'silkweave' },
  'elderwood made_of_elderwood': { material: 'elderwood' },
  'adamantine made_of_adamantine': { material: 'adamantine' },
  'dragonhide made_of_dragonhide': { material: 'dragonhide' },
  'giantsbone made_of_giantsbone': { material: 'giantsbone' },
});

/** The facts that some of those words give inside a name: `Empty sack`, `Giant's bone maul`. */
export const NAME_TAGS = new Terms<ItemFacts>({
  'magic magical enchanted': { magic: true, soundsMagic: true },
  attuned: { magic: true, attunement: true },
  'spare extra': { spare: true },
  fairly_bulky: { bulk: 'fairly bulky' },
  bulky: { bulk: 'bulky' },
  very_bulky: { bulk: 'very bulky' },
  full: { fill: 'full' },
  empty: { fill: 'empty' },
  mithral: { material: 'mithral' },
  'silkweave silk_weave': { material: 'silkweave' },
  'elderwood elder_wood': { material: 'elderwood' },
  adamantine: { material: 'adamantine' },
  'dragonhide dragon_hide': { material: 'dragonhide' },
  'giantsbone giantbone giant_bone': { material: 'giantsbone' },
});

/** The tags that may follow a name with nothing between: `Longsword equipped`. */
export const TRAILING_TAGS = terms('worn equipped attuned unattuned dropped stored stowed sold lost not donated');
/** The words whose misspelling would change a total. */
export const WORDS_THAT_MATTER = terms(`dropped stored stowed attuned attunement equipped mithral adamantine
  proficient donated stashed twelve twenty thirty dozen`);

export const YES = terms('yes y true x ✓ ✔ ✅ ☑');
export const NO = terms('no n false');
export const NOTHING = terms('none nothing nil na empty unarmoured unarmored unarmed tbd tba todo blank');

/** Words that make a phrase mean no item: `Empty hand` and `Unarmed strike`, unlike `Empty sack`. */
export const AFTER_NOTHING = terms('slot hand defense strike attack');

/** Real words that are one letter away from `WORDS_THAT_MATTER`, and must not be treated as typos. */
export const NO_SLIPS =
  terms(`proficiency stoned store storied stewed showed slowed slashed smashed stacked cropped dipped
  dripped drooped dozer thirsty shored scored stormed`);
