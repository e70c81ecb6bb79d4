// GitHub Actions shows a line of this form beside the code that it names.
import { relative, resolve, sep } from 'node:path';
import type { Message } from '@encumbrance/core';

export function isUnderGitHubActions(): boolean {
  return process.env.GITHUB_ACTIONS === 'true';
}

export function annotationOf(file: string, message: Message): string {
  const { severity, ruleId, reason, line, column, endLine = line, endColumn = column } = message;
  // GitHub counts paths from the repository's root, whichever folder the step runs in.
  const path = relative(process.env.GITHUB_WORKSPACE ?? '.', resolve(file)).replaceAll(sep, '/');
  // GitHub accepts columns only for a range within one line.
  const columns = endLine === line ? `,col=${column},endColumn=${endColumn}` : '';
  const place = `file=${path.replace(/[%\r\n:,]/g, encodeURIComponent)},line=${line},endLine=${endLine}${columns}`;
  return `::${severity} ${place},title=${ruleId}::${reason.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
