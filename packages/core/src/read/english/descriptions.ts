import { materials } from '../../catalogue/data/vocabulary.js';
import { terms } from './terms.js';

/** Nouns that also have an everyday meaning. Each names its item only next to words from `ARMS_MODIFIERS`. */
export const EVERYDAY_NOUNS = terms(`plate chain scale scales hide leather splint mail padded studded banded bolt bullet
  needle needles pick ram case pack gold silver copper electrum platinum plat g s c p gp sp cp ep pp horn net pole trap focus
  ammo bar pot rock stick component sap`);

const ARMS = `${materials.join(' ')} sturdy rusty rusted old new worn battered dented scuffed tattered fine masterwork
  full heavy light dwarven elven orcish gnomish drow magic magical enchanted cursed steel iron blackened black dark polished
  shining gleaming silvered spiked reinforced hardened boiled ancient spare extra plain simple standard basic regular normal
  mundane trusty broken damaged poisoned barbed flaming weighted metal`;
export const ARMS_MODIFIERS = terms(ARMS);

/** Words that describe an item, and never name one. */
export const ADJECTIVES =
  terms(`${ARMS} small large big little long short high low thick thin sharp dull warm red blue green white
  brown gray yellow purple pink crimson golden brass bronze wooden ornate ornamental engraved carved embroidered jeweled hooded
  lit unlit used unused common uncommon rare very legendary strange mysterious dirty clean stained faded sealed folded finesse
  versatile martial melee ranged reach loading thrown slashing piercing bludgeoning sheathed hidden concealed stolen borrowed
  unidentified loaded good bad nice cheap expensive fancy soft hard torn bent fresh stale dry wet tiny medium smooth rough
  shiny pale bright oak ash pine yew canvas linen wool woolen cotton velvet tin pewter clay ivory metal empty wondrous
  unknown custom special personal quality condition size style make color handmade homemade free loose nonmagical open shut
  whole intact blank round flat wide narrow pretty ugly odd weird secret holy sacred arcane divine ceremonial fake real sized lesser greater minor major moderate superior damp dusty muddy bloody moldy mouldy smelly leaky shabby eaten frozen rotten woven secondhand
  decent excellent poor mint perfect lucky favourite favorite beautiful elegant basic crude cold hot dull sturdy warm`);
/** Endings that make a word an adjective or an adverb. */
export const ADJECTIVE_ENDING = /^.{3,}(?:[^e]ed|ly|ful|ous|[^f]ish|less|able|ible|ive)$/;

/**
 * Items that can also be a material, a picture or a filling. Before another item's name, they only describe that item.
 */
export const STUFFS =
  terms(`leather hide gold silver copper platinum electrum jade obsidian onyx amber crystal marble paper
  parchment wax bone stone fur silk cloth wooden glass`);

const DECORATED = 'carved engraved etched painted embroidered stamped embossed emblazoned decorated woven';
/** In a description, what follows these is a picture, a trace or a material, not gear. */
export const DEPICTING = terms(`shows showing depicts depicting portrays portraying shaped_like shape_of form_of
  picture_of image_of portrait_of scene_of smells_of reeks_of stained_with made_of made_from ${DECORATED.replaceAll(/\w+/g, '$&_with')}`);

/** Words for an imitation. A `toy sword` is not a sword. */
export const LIKENESSES = terms('toy model miniature mini replica stuffed origami');
export const CARVED_FROM = terms('wooden carved clay stone jade ivory glass bronze brass golden gold silver tiny');
/** Item ids. Next to these, `plate` means a dinner plate. */
export const TABLEWARE = /^(?:cup|fork|spoon|bowl|cutlery|mess-kit|kettle|frying-pan|ladle|goblet)$/;
/** After one of these, a single bolt is a spell or a fastener. */
export const OTHER_BOLTS = terms('fire lightning guiding witch chaos eldritch thunder dead door eye');
/** Next to these, `bolt` may mean hardware, not ammunition. */
export const HARDWARE = terms('nut screw washer rivet cog sprocket');
/** What is sold by the flask, vial or bottle, by item id. */
export const POURED =
  /^(?:oil|acid|holy-water|alchemists-fire|antitoxin|antidote|ink|perfume|basic-poison|wine|honey)$/;

/** Next to a length, these show that it is the radius of a light. */
export const LIGHT_LEVELS = terms('bright dim');

/** After an item, `a gift from…` says where it came from. */
export const KEEPSAKES = terms('gift present reward heirloom souvenir');

/** After `potion` or `scroll`, these name something else. */
export const ABOUT_POTIONS = terms('ingredient kit recipe belt holder rack making brewing');
export const UNDERSIZE = terms('small tiny little');

/** Ids or names of liquids that weigh a pound per pint. */
export const LIQUIDS = /^(?:oil|wine|water|holy-water|acid|ink|honey|milk)$/;

/** After a metal, these describe something else: `silver tipped`. */
export const FINISHES = terms('tipped plated coated headed studded inlaid threaded trimmed edged');
/** Treasures whose size varies too much for the catalogue to weigh them. */
export const ART_OBJECTS = terms('idol relic reliquary icon carving sculpture ornament trophy effigy heirloom');
