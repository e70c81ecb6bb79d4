export { wordingOf } from '../words/wording.js';
export { unbroken } from './brew.js';
export { escapeHtml, toHtml } from './html.js';
export { escapeMarkdown, toMarkdown } from './markdown.js';
export { type PresentOptions, presentProblems } from './notes.js';
export type { HeadingPart, ListPart, ParagraphPart, Part, SourcePart, TablePart, TableRow } from './parts.js';
export { present, presentWorking } from './present.js';
