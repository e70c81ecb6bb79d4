export const slotsRules = {
  /** Added to Strength. */
  sizeBases: { tiny: 0, small: 5, medium: 10, large: 15, huge: 20, gargantuan: 30 },
  raceBonuses: new Map([
    ['dwarf', 5],
    ['half-orc', 2],
    ['orc', 5],
  ]) as ReadonlyMap<string, number>,
  /** Under the house rule `half-orc-3`. */
  halfOrcByFormula: 3,
  quadruped: 5,
  powerfulBuild: { upToLarge: 5, hugeAndUp: 10 },
  /** How many slots each status covers, beyond the capacity. */
  statusStep: 10,
  /** The usual speed in feet. Anything above it counts as a bonus, which a load removes from anyone but a beast. */
  usualSpeed: 30,
  wornArmour: { light: 0, medium: 2, heavy: 4 },
  notProficient: 1,
  easyAccess: 10,
  /** How many more stored slots each further action can reach. */
  slotsPerAction: 10,
  tinyStack: 20,
  freeTinyLines: 20,
  tinyLinesPerSlot: 10,
  smallStack: 5,
  smallPounds: 2,
  /** An item takes one slot, plus its weight divided by this, rounded down. */
  largePounds: 10,
  heavyWeapon: 2,
  coinsPerSlot: 100,
} as const;
