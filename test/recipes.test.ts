// Each recipe is used as its page says: as a note beside the author's own.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createCampaign } from '../packages/core/dist/index.js';
import { inspect, toDocumentSource } from '../packages/document/dist/index.js';
import { fence } from './support/documents.js';

const SYSTEMS = { 'worlds-without-number': 'readied-and-stowed' };

function blockUsing(recipe, list) {
  const note = readFileSync(new URL(`../recipes/${recipe}.md`, import.meta.url), 'utf8');
  const campaign = createCampaign(() => [toDocumentSource(`${recipe}.md`, note)]);
  const text = fence(`use: [[${recipe}]]\nsystem: ${SYSTEMS[recipe] ?? recipe}\nstrength: 12\ncon: 12\n${list}`);
  return inspect(text, {}, { campaign, file: 'hero.md' }).blocks[0];
}

test.each([
  ['cairn', 'Sword', 1, 10],
  ['cairn', 'Long sword', 2, 20],
  ['cairn', 'Scroll', 0, 0],
  ['cairn', 'Spiked boots', 1, 15],
  ['cairn', 'Animal feed (3 uses)', 2, 5],
  ['cairn', 'Brigandine', 2, 20],
  ['knave', 'Sword', 2, 10],
  ['knave', 'Chain', 3, 1200],
  ['knave', 'Chain (10 ft)', 1, 10],
  ['knave', 'Axe', 2, 10],
  ['knave', 'Brigandine', 2, 500],
  ['mausritter', '250 pips', 0, 250],
  ['mausritter', '501p', 2, 501],
  ['mausritter', 'Paws: spear', 2, 40],
  ['worlds-without-number', 'Rations, one week', 4, 5],
  ['worlds-without-number', 'Firewood', 4, 0.2],
  ['worlds-without-number', 'Paper, 10 sheets', 0, 1],
  ['worlds-without-number', 'Pick', 2, 4],
  ['coin-weight', 'Sword, 6 torches', 140, 11],
  ['bulk', 'Scimitar', 1, 1],
  ['bulk', 'Tower shield', 4, 10],
  ['bulk', '9 torches, 10 arrows', 1, 0.19],
])('in %s, %s counts %d and is worth %d', (recipe, list, total, worth) => {
  expect(blockUsing(recipe, list)).toMatchObject({ results: [{ total, worth }], messages: [] });
});

test.each([
  ['mausritter', 'Paws: dagger, torch', 'unencumbered'],
  ['mausritter', 'Paws: spear, torch', 'encumbered'],
  ['bulk', '6 maces, 9 torches', 'unencumbered'],
  ['bulk', '6 maces, 10 torches', 'encumbered'],
])('in %s, %s is %s', (recipe, list, status) => {
  expect(blockUsing(recipe, list).results[0].status).toBe(status);
});
