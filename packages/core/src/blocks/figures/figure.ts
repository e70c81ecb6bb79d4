import type { Message } from '../../model/messages.js';

/**
 * The plain text to show in a span's place, a warning, or both. With no text, the span stays as it was typed.
 */
export interface Figure {
  text?: string;
  /** For a status, the texts that it would have under other loads. */
  alternatives?: string[];
  problem?: Message;
  /**
   * Set if the span's words may be defined in a file that is not being read. A stored figure must then not be replaced.
   */
  mayBeElsewhere?: true;
}

/** A figure whose problem is not yet a message. `isMissing` is for a block, system or note that was not found. */
export interface Answer extends Omit<Figure, 'problem'> {
  reason?: string;
  isMissing?: boolean;
}
