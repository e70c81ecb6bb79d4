import type { Report } from '@encumbrance/document';

/** The `--to json` output. A problem with a document itself is reported as a block with no results. */
export function toJson(documents: ReadonlyArray<{ file: string; report: Report }>): string {
  const blocks = documents.flatMap(({ file, report }) =>
    [
      ...report.blocks.map(({ line, name, results, messages }) => ({ file, line, name, results, messages })),
      ...report.problems.map((problem) => ({ file, line: problem.line, name: null, messages: [problem] })),
    ].sort((a, b) => a.line - b.line),
  );
  return `${JSON.stringify({ blocks }, undefined, 2)}\n`;
}
