import type { Campaign, OptionsInput } from '@encumbrance/core';
import { isCharacterFile } from '@encumbrance/core/import';
import { type Among, check, inspect, type Report, restore, rewrite, tidy } from '@encumbrance/document';
import type { Call } from './arguments.js';
import { Failure } from './failure.js';
import type { Input } from './inputs.js';
import { toJson } from './json.js';
import { toArticle, toPage } from './page.js';
import { labelOf } from './read.js';

/** The result of converting one input. */
export interface Converted {
  file: string;
  name: string;
  /** This input's part of the output. */
  text: string;
  report: Report & { restored?: number };
}

/** What the inputs of one run share. */
export interface RunContext {
  call: Call;
  options: OptionsInput;
  campaign: Campaign;
}

export async function convert(
  { path, name }: Input,
  source: string,
  { call, options, campaign }: RunContext,
): Promise<Converted> {
  const file = labelOf(path);
  const { text = '', ...report } = workOut(source, call, options, { campaign, file });
  if (report.blocks.length === 0 && isCharacterFile(source))
    throw new Failure(`${file} is a character file. Turn it into a block with “encumbrance import”, and render that.`);
  return { file, name, report, text: call.to === 'html' ? await toArticle(text, file) : text };
}

function workOut(
  source: string,
  { command, to, framing, rendered }: Call,
  options: OptionsInput,
  among: Among,
): Report & { text?: string } {
  if (command === 'restore') return restore(source, options, among);
  if (command === 'tidy') return tidy(source, options, among);
  if (command === 'check') return check(source, { ...options, rendered }, among);
  return to === 'json' ? inspect(source, options, among) : rewrite(source, { ...options, ...framing, to }, among);
}

export function combine(documents: readonly Converted[], { to }: Call): string {
  if (to === 'json') return toJson(documents);
  if (to === 'html') return toPage(documents);
  return documents.map(({ text }) => text).join('\n');
}
