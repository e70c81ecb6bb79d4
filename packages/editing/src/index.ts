export { Analysis, analyse, analyseList, type Source } from './analysis.js';
export { type Completion, type Completions, completionsAt, completionsIn } from './completion.js';
export { type Blank, type LastWord, lastWordsAt } from './last-word.js';
export { inFull, type Reading } from './readings.js';
export { type Update, Workspace } from './workspace.js';
