import { parseArgs } from 'node:util';
import type { Settings } from '@encumbrance/core';
import { type FrameOptions, frames, renderers } from '@encumbrance/document';
import { Failure } from './failure.js';

const COMMANDS = ['render', 'check', 'restore', 'tidy', 'apply', 'import'] as const;
/** The settings that have a flag. */
const SETTINGS = ['system', 'rules', 'layout', 'edition', 'measures', 'spelling', 'footnotes'] as const;
const TARGETS = ['markdown', 'homebrewery', 'html', 'json'] as const;

export interface Call {
  command: (typeof COMMANDS)[number];
  inputs: string[];
  /** `in-place` is what `--write` does when it is given no target. */
  to: (typeof TARGETS)[number] | 'in-place';
  out: string | undefined;
  write: boolean;
  force: boolean;
  watch: boolean;
  strict: boolean;
  rendered: boolean;
  /** A path, false for none, or undefined to search. */
  config: string | false | undefined;
  framing: FrameOptions;
  settings: Settings;
}

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const OPTIONS = {
  to: text,
  out: text,
  write: flag,
  force: flag,
  watch: flag,
  strict: flag,
  rendered: flag,
  frame: text,
  renderer: text,
  system: text,
  rules: text,
  layout: text,
  edition: text,
  measures: text,
  spelling: text,
  footnotes: text,
  config: text,
  'no-config': flag,
  help: { ...flag, short: 'h' },
  version: { ...flag, short: 'v' },
} as const;

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (fault) {
    throw new Failure(`${(fault as Error).message.split(/\.\s/)[0]}. See encumbrance --help.`);
  }
}

type Flags = ReturnType<typeof parse>['values'];

function choose<Choice extends string>(what: string, given: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate.toLowerCase() === given.trim().toLowerCase());
  if (!choice) throw new Failure(`“${given}” is not ${what}. Use one of: ${choices.join(', ')}.`);
  return choice;
}

export function readArguments(args: string[]): Call | 'help' | 'version' {
  const { values, positionals } = parse(args);
  const [command, ...inputs] = positionals;
  if (values.help || command === 'help') return 'help';
  if (values.version) return 'version';

  const call: Call = {
    command: commandOf(command),
    inputs,
    to: values.write && values.to === undefined ? 'in-place' : choose('a target', values.to ?? 'markdown', TARGETS),
    out: values.out,
    write: values.write ?? false,
    force: values.force ?? false,
    watch: values.watch ?? false,
    strict: values.strict ?? false,
    rendered: values.rendered ?? false,
    config: values['no-config'] ? false : values.config,
    framing: framingOf(values),
    settings: Object.fromEntries(SETTINGS.flatMap((key) => (values[key] ? [[key, values[key]]] : []))),
  };
  const [, reason] = refusalsOf(call, values).find(([applies]) => applies) ?? [];
  if (reason) throw new Failure(reason);
  return call;
}

function commandOf(command: string | undefined): Call['command'] {
  if (command === undefined)
    throw new Failure('Give a command, as in “encumbrance render party.md”. See encumbrance --help.');
  if (/\.\w+$|^\.|[\\/]/.test(command))
    throw new Failure(`Give a command first, as in “encumbrance render ${command}”.`);
  return choose('a command', command, COMMANDS);
}

function framingOf({ frame, renderer }: Flags): FrameOptions {
  return {
    frame: frame === 'none' ? [] : frame?.split(',').map((name) => choose('a frame', name, frames)),
    renderer: renderer === undefined ? undefined : choose('a renderer', renderer, renderers),
  };
}

/** Lists each invalid combination of flags, with whether this call has it and the message to show. */
function refusalsOf(call: Call, values: Flags): Array<[applies: unknown, reason: string]> {
  const { inputs } = call;
  return [
    [
      call.command === 'apply' && inputs.length < 2,
      'Name the haul and then its files, as in: encumbrance apply "The hoard" notes.',
    ],
    [call.command === 'apply' && (call.out || call.watch), 'apply takes neither --out nor --watch.'],
    [inputs.length === 0, 'Name a file or a folder, or - for standard input.'],
    [call.out === '', '--out needs a path.'],
    [call.command !== 'render' && values.to, '--to goes with render.'],
    [call.command === 'check' && (call.write || call.out), 'check writes nothing. Use render for --write and --out.'],
    [
      call.command === 'import' && Object.keys(values).some((name) => !/^(?:out|force|config|no-config)$/.test(name)),
      'import takes only --out and --force. Its blocks name no system, so give settings when you render them.',
    ],
    [(call.command === 'restore' || call.command === 'tidy') && call.watch, '--watch works only with render or check.'],
    [call.rendered && call.command !== 'check', '--rendered goes with check.'],
    [call.force && !call.out, '--force goes with --out.'],
    [call.write && call.out, 'Use --write or --out, not both.'],
    [
      call.write && dropsInventory(call),
      `--write with --to ${call.to} would replace your inventories with tables. Leave --to out, which keeps them, or use --out.`,
    ],
    [inputs.includes('-') && (call.write || call.watch), '--write and --watch need a file, not standard input.'],
    [
      (values.frame ?? values.renderer) && call.to !== 'homebrewery',
      '--frame and --renderer go with --to homebrewery.',
    ],
  ];
}

export function dropsInventory({ command, to }: Call): boolean {
  return command === 'render' && to !== 'homebrewery' && to !== 'in-place';
}
