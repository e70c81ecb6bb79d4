import { readFileSync } from 'node:fs';

/** The files that a set-up guide shows, by their titles. `skipped` is the heading of a section to leave out. */
export function filesInGuide(name: string, skipped?: string): Record<string, string> {
  const guide = readFileSync(new URL(`../../apps/docs/src/content/docs/hosts/${name}.md`, import.meta.url), 'utf8');
  const sections = guide.split(/^(?=## )/m).filter((section) => !section.startsWith(`## ${skipped}\n`));
  const fences = sections.join('').matchAll(/^```\w+ title="(.+?)"\n(.*?)^```$/gms);
  return Object.fromEntries([...fences].map(([, title, text]) => [title, text]));
}
