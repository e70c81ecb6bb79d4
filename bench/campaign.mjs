// Campaigns whose notes depend on each other, in sizes that can be compared.
import { createCampaign } from '@encumbrance/core';
import { check, toDocumentSource } from '@encumbrance/document';
import { Workspace } from '@encumbrance/editing';
import { block, documentOf } from './documents.mjs';
import { typing } from './editing.mjs';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const fenced = (lines) => `\`\`\`encumbrance\n${lines.join('\n')}\n\`\`\`\n`;
const itemName = (number) => `Zorb ${[...String(number)].map((digit) => 'bcdfghjklm'[digit]).join('')}o`;
const definitions = (count) => fenced(many(count, (index) => `define: ${itemName(index)} (${1 + (index % 9)} lb)`));
const figures = (count) =>
  many(count, (index) => `Hero ${index} has \`encumbrance: Hero ${index} total\`.\n`).join('\n');

/** Gives a function that checks every file, as the command does. */
function checking(files) {
  return () => {
    const campaign = createCampaign(() => files.map(([file, text]) => toDocumentSource(file, text)));
    return files.map(([file, text]) => check(text, {}, { campaign, file }).messages.length);
  };
}

/** Each note uses the house rules, and defines an item of its own. */
export function notes(count) {
  const note = (index) =>
    fenced([
      `name: Hero ${index}`,
      'use: [[Rules]]',
      `define: ${itemName(1000 + index)} (2 lb)`,
      itemName(index % 50),
      `${index} gp`,
    ]);
  return checking([['Rules.md', definitions(50)], ...many(count, (index) => [`${index}.md`, note(index)])]);
}

/** Each note's item counts as the one in the note before. */
export function chain(count) {
  const note = (index) => fenced([`use: [[${index}]]`, `define: ${itemName(index + 1)} (${itemName(index)})`, 'Mace']);
  return checking([['0.md', definitions(1)], ...many(count, (index) => [`${index + 1}.md`, note(index)])]);
}

export function usedDefinitions(count) {
  const note = fenced(['use: [[Rules]]', ...many(20, itemName)]);
  return checking([['Rules.md', definitions(count)], ...many(20, (index) => [`${index}.md`, note])]);
}

export function figuresFromAnother(count) {
  return checking([
    ['Story.md', figures(count)],
    ['Heroes.md', documentOf(count)],
  ]);
}

/** Gives a function that answers the next edit to a note with figures from another file, or with as much plain prose. */
export function typingBeside(count, areFigures) {
  const workspace = new Workspace();
  workspace.set('Heroes.md', documentOf(count));
  const prose = figures(count);
  return typing(`${block(5000)}\n${areFigures ? prose : prose.replaceAll('`encumbrance:', '`the figure:')}`, workspace);
}
