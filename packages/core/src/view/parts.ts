import type { ListItem, Span } from '../model/result.js';

/** What a block shows, in order. Every output target draws these, and knows nothing of rule systems. */
export type Part = HeadingPart | ParagraphPart | ListPart | TablePart | SourcePart;

interface Styled {
  classes: string[];
}

export interface HeadingPart extends Styled {
  type: 'heading';
  depth: 1 | 2 | 3 | 4 | 5 | 6;
  spans: Span[];
}

export interface ParagraphPart extends Styled {
  type: 'paragraph';
  spans: Span[];
}

export interface ListPart extends Styled {
  type: 'list';
  items: ListItem[];
}

export interface TablePart extends Styled {
  type: 'table';
  align: Array<'left' | 'right'>;
  /** The first is the header. */
  rows: TableRow[];
}

export interface TableRow extends Styled {
  cells: Span[];
}

/** The text of a block that has an error. */
export interface SourcePart extends Styled {
  type: 'source';
  text: string;
}
