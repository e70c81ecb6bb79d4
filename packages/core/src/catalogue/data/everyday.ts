import { type Group, group } from './rows.js';

/** Things that adventurers often list, but that have no weight in the SRD. */
export const EVERYDAY: Group[] = [
  group({ kind: 'gem' }, [
    `Gem|Gemstone|Jewel|Precious stone; Agate; Alexandrite; Amber; Amethyst; Aquamarine; Azurite; Bloodstone; Carnelian;
    Chalcedony; Chrysoberyl; Chrysoprase; Citrine; Coral; Diamond; Emerald; Garnet; Hematite; Jacinth; Jade; Jasper; Jet;
    Lapis lazuli; Malachite; Moonstone; Obsidian; Onyx; Opal; Pearl; Peridot; Quartz; Rhodochrosite; Ruby; Sapphire;
    Sardonyx; Spinel; Tiger eye; Topaz; Tourmaline; Turquoise; Zircon; Geode; Sunstone; Beryl`,
    0,
  ]),
  group(
    { kind: 'jewellery' },
    [
      `Ring|Wedding band; Necklace; Pendant; Locket; Bracelet|Bangle; Anklet; Earring; Brooch; Medallion; Periapt;
      Talisman|Scarab|Phylactery; Torc; Armband; Circlet; Tiara|Diadem; Charm; Choker; Badge|Insignia|Insignia of rank; Medal; Pin|Hairpin;
      Prayer beads|Rosary; Cameo; Coronet; Armlet; Wristband; Piercing|Nose ring; Jewellery`,
      0,
    ],
    ['Crown', 2, { estimated: true }],
  ),
  group({ kind: 'scroll', generic: true }, ['Scroll', 0]),
  group({ kind: 'ingot' }, [
    'Ingot|Gold bar|Silver bar|Platinum bar|Copper bar|Electrum bar|Trade bar|Mithral bar|Adamantine bar',
    5,
  ]),
  group({ kind: 'clothing', wornOn: 'head' }, ['Helmet|Helm', 3]),
  group(
    { kind: 'clothing', estimated: true },
    ['Cloak; Cape; Mantle; Jacket; Poncho', 2, { wornOn: 'cloak' }],
    ['Coat|Overcoat|Greatcoat|Longcoat', 4, { wornOn: 'cloak' }],
    ['Boots; Snowshoes', 2, { wornOn: 'feet' }],
    ['Shoes; Sandals; Slippers', 1, { wornOn: 'feet' }],
    ['Hat; Cap; Hood|Cowl; Turban; Beret; Bonnet; Tricorn', 0.5, { wornOn: 'head' }],
    ['Gloves|Mittens', 0, { wornOn: 'hands' }],
    ['Gauntlets', 1, { wornOn: 'hands' }],
    ['Dress|Gown; Uniform; Kimono; Cassock; Nightgown|Pajamas', 4, { wornOn: 'outfit' }],
    ['Cold weather clothes|Winter clothes|Cold weather gear|Cold weather outfit', 7, { wornOn: 'outfit' }],
    [
      `Tunic; Shirt|Blouse; Trousers|Pants|Breeches|Leggings; Skirt|Kilt; Vest|Waistcoat|Doublet|Jerkin; Tabard|Surcoat;
      Apron; Toga; Sweater; Corset|Bodice; Harness; Vambraces; Greaves; Pauldrons; Belt|Girdle; Bandolier|Baldric; Bracers; Shawl`,
      1,
      { wornOn: 'own' },
    ],
    [
      `Scarf; Sash; Mask; Veil; Headband|Bandana; Socks|Stockings; Underclothes|Underwear|Loincloth; Eye patch;
      Spectacles|Glasses|Eyeglasses|Monocle; Goggles`,
      0,
      { wornOn: 'own' },
    ],
  ),
  group(
    { kind: 'container', estimated: true },
    ['Bag|Drawstring bag', 0.5],
    ['Large sack|Big sack; Box|Jewellery box', 1],
    ['Satchel', 2],
    ['Coffer|Lockbox|Strongbox|Small chest', 10],
    ['Crate; Keg|Cask', 20],
  ),
  group(
    { estimated: true },
    [
      `Letter|Note|Missive; Document|Writ|Deed|Contract|Permit|Warrant|Certificate|Invitation|Ticket|Receipt|Recipe;
      Page; Poster|Pamphlet|Flyer; Sketch|Drawing; Envelope; Key|Key ring; Token; Seal; Trinket|Keepsake|Memento|Bauble;
      Pencil|Charcoal; Inkwell|Inkpot; Comb; Brush|Hairbrush|Paintbrush|Toothbrush; Razor; Thimble;
      Needle|Sewing needle|Sewing needles|Needle and thread|Needles and thread;
      Button; Ribbon; Handkerchief; Rag; Bandage; Feather; Tooth|Fang; Claw|Talon; Lock of hair; Shell|Seashell;
      Pebble; Marble; Bead; Acorn; Seed; Flower|Rose; Herb; Spice|Salt|Pepper; Tea; Tobacco|Pipeweed; Mushroom;
      Berry|Goodberry; Nut; Candy|Sweets; Spoon; Fork; Fishhook; Fishing line; Wire; Nail; Match|Tindertwig; Flint;
      Wax; Diamond dust|Ruby dust|Gold dust; Antidote; Harmonica; Pocket watch; Tarot deck; Rabbit's foot;
      Garlic; Wolfsbane|Wolvesbane; Belladonna; Bowstring; Makeup; Glue; Egg; Coffee; Bone; Sending stone;
      Cross|Crucifix; Bootlace|Shoelace; Sugar; Leaf; Twig; Root; Moss; Petal; Weed; Bark; Pinecone; Clover; Fungus; Lichen;
      Dust; Powder; Ashes; Sand; Shard; Fragment; Splinter; Sliver; Scrap; Hair; Eyeball|Eye; Ear; Finger; Toe; Tongue; Stinger;
      Beak; Venom; Blood; Ichor; Bookmark; Message; License; Charter; Pass; Voucher; Coupon; Decree;
      Pardon; Manifest; Blueprint; Diagram; Schematic; Formula; Poem; Leaflet; Notice; Calling card|Business card; Photograph|Photo; Picture; Label; Tag;
      Stamp; Crayon; Toothpick; Tweezers; Clasp; Buckle; Cufflink; Clip; Patch; Crest; Sigil; Rune; Fetish; Knucklebones; Domino;
      Chess piece; Cork; Wick; Fuse; Hook; Lure; Yarn; Gauze; Lens|Lenses; Reagent; Prism; Magnet|Lodestone; Watch; Cigar; Cigarette; Snuff; Pill;
      Lipstick; Cologne; Dye; Pigment; Resin; Gum; Sulfur; Guano; Fleece; Cinnamon; Saffron; Mint; Ginger; Chocolate; Cookie;
      Cracker; Bean; Cherry; Grape; Fig; Lighter; Kazoo; Earplug; Blindfold; Gag; Necktie|Cravat; Napkin; Keychain; Runestone`,
      0,
    ],
    [
      `Tin plate|Wooden plate|Pewter plate|Clay plate; Knife|Hunting knife|Skinning knife; Pipe; Compass; Cup|Mug; Bowl; Scissors|Shears; Chisel; Sewing kit; Doll;
      Apple; Orange; Onion; Potato; Carrot; Biscuit|Hardtack; Jerky|Dried meat; Dried fruit; Sausage; Ocarina;
      Chess set|Dragonchess set|Dragonchess; Three-Dragon Ante set|Three-Dragon Ante; Salve|Ointment|Balm;
      Wooden stake|Stake; Ladle; Wig; Teddy bear; Smoke bomb; Cutlery|Silverware; Spatula; Sponge; Funnel; Syringe; Scalpel; File;
      Screwdriver; Awl; Corkscrew; Fan; Puppet; Toy; Ball; Rattle; Chime; Recorder; Fife; Piccolo; Collar; Leash; Strap; Holster;
      Tonic|Tincture; Medicine; Poultice; Paint; Grease; Tinder|Kindling; Firework|Firecracker; Flare; Tusk; Antler; Pastry|Muffin;
      Lemon; Banana; Peach; Tomato; Turnip; Fruit; Vegetable; Snack; Sandwich; Butter; Jam; Bacon; Booklet|Handbook; Newspaper;
      Snuffbox; Grooming kit|Shaving kit; Garrote; Snare; Teacup; Board game; Puzzle; Gearwheel|Cog; Tin`,
      0.5,
    ],
    [
      `Journal|Diary|Notebook|Sketchbook|Logbook; Prayer wheel; Figurine; Goblet|Chalice; Jar; Scabbard|Sheath; Towel;
      Bread|Loaf; Cheese; Honey; Pie; Meat; Fish; Tambourine; Drinking horn; Mortar and pestle; Tongs; Pliers; Trowel;
      Horseshoe; Candlestick; Hand drum; Writing kit|Writing supplies; Brass knuckles;
      Pillow; Crampons; Driftglobe; Con tools|Tools of the con; Wrench; Rolling pin; Cleaver; Cake; Ham; Milk; Juice;
      Liquor|Vodka|Gin|Grog|Moonshine; Stein; Flagon; Gourd; Heart; Effigy; Carving; Ornament; Binoculars; Bomb|Grenade; Dynamite;
      Sunrod; Pulley; Atlatl; Beaker; Carafe; Baton; Parasol; Cushion; Puzzle box; Novel; Guide|Guidebook; Almanac; Cookbook; Songbook; Slate`,
      1,
    ],
    [
      `Ledger; Wine|Ale|Beer|Mead|Cider|Rum|Brandy|Whiskey; Kettle|Teapot; Saw|Handsaw; Mallet; Banner|Flag; Umbrella;
      Cane|Walking stick; Fishing rod|Fishing pole; Broom; Skull; Statuette; Mandolin; Trumpet|Bugle; Sextant; Music box;
      Banjo; Ukulele; Rebec; Astrolabe; Decanter; Platter|Tray; Candelabra; Manual; Atlas; Codex; Hoe; Rake; Mop; Bellows; Sceptre; Flour; Ewer`,
      2,
    ],
    ['Frying pan|Pan|Skillet; Hammock; Guitar; Harp; Pelt; Tarp|Tarpaulin; Libram; Mattock', 4],
    ['Firewood; Cauldron', 20],
  ),
];
