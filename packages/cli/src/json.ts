import type { Report } from '@encumbrance/document';

/** Larger output is not indented: nobody reads it by eye, and indentation would double its memory use. */
const MOST_INDENTED = 1_000_000;

/** The `--to json` output. A problem with a document itself is reported as a block with no results. */
export function toJson(documents: ReadonlyArray<{ file: string; report: Report }>): string {
  const blocks = documents.flatMap(({ file, report }) =>
    [
      ...report.blocks.map(({ line, name, results, messages }) => ({ file, line, name, results, messages })),
      ...[...report.problems, ...(report.warnings ?? [])].map((problem) => ({
        file,
        line: problem.line,
        name: null,
        messages: [problem],
      })),
    ].sort((a, b) => a.line - b.line),
  );
  const compact = JSON.stringify({ blocks });
  const json = compact.length > MOST_INDENTED ? compact : JSON.stringify({ blocks }, undefined, 2);
  // JSON allows these control characters unescaped, but a terminal would act on them.
  return `${json.replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`;
}
