export type { PluginOptions as OptionsInput } from './options.js';
export type { Replacement } from './replacement.js';
export { failOnProblems } from './strict.js';
export { type Fence, type Host, type PreparedText, prepareText, type RenderedText, renderFences } from './text.js';
export { isInventoryText } from './to-mdast.js';
export { type RenderedTree, renderTree } from './tree.js';
