export { applyHaul, type ChangedNote, type HaulChanges } from './apply-haul.js';
export {
  type CampaignConfig,
  configNames,
  isProgram,
  isWrongOption,
  mayBeConfig,
  parseConfig,
  splitConfig,
} from './config.js';
export { isOurLanguage } from './fences.js';
export { codeOf, keptCode, typedFigure } from './figure-marks.js';
export { workOutFigures } from './figures.js';
export { findBlocks } from './find.js';
export { type FoundFigure, findFigures } from './find-figures.js';
export type { Findings, FoundBlock } from './found.js';
export { type Frame, frames, type Renderer, renderers } from './frames.js';
export { frontMatterEnd, noteInYaml, readFrontMatter, readNote, settingsIn, settingsInYaml } from './front-matter.js';
export type { FrameOptions } from './in-place.js';
export { wouldBreakMdx } from './mdx.js';
export { inDocument, placesIn } from './places.js';
export {
  type Among,
  type CheckOptionsInput,
  check,
  inspect,
  type Report,
  type RewriteOptionsInput,
  type Rewritten,
  restore,
  rewrite,
  toDocumentSource,
} from './rewrite.js';
export { Skips } from './skips.js';
export type { OffsetEdit } from './splice.js';
export { tidy } from './tidy.js';
export { hasStoredTables, uncheckedTables } from './unresolved.js';
export { parseYaml } from './yaml.js';
