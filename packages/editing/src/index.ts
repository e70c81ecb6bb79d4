export type { Blank } from '@encumbrance/core';
export type { ChangedNote } from '@encumbrance/document';
export { configNames, isProgram, parseConfig, Skips, splitConfig } from '@encumbrance/document';
export { Analysis, analyse, analyseList, type Source } from './analysis.js';
export { type Completion, type Completions, completionsAt, completionsIn } from './completion.js';
export { APPLY_HAUL, haulAt } from './hauls.js';
export { type LastWord, lastWordsAt, type MenuAction, menuAt, otherLastWordsAt } from './menu.js';
export { inFull, type Reading } from './readings.js';
export { difference, type Update, Workspace } from './workspace.js';
