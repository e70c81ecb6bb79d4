export { type Findings, type FoundBlock, findBlocks } from './find.js';
export { type Frame, frames, type Renderer, renderers } from './frames.js';
export { frontMatterEnd, readFrontMatter, settingsIn, settingsInYaml } from './front-matter.js';
export type { FrameOptions } from './in-place.js';
export { check, inspect, type Report, type RewriteOptions, type Rewritten, restore, rewrite } from './rewrite.js';
