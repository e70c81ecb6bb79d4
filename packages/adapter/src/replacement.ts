import type { Parent, RootContent } from 'mdast';

/** A node of the tree, and what to put in its place. */
export interface Replacement {
  parent: Parent;
  node: RootContent;
  /** The nodes that replace it, which may include the node itself. */
  nodes: RootContent[];
}
