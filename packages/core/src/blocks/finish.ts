import { byPlace, error, hasError, inOrder, type Message, warning } from '../model/messages.js';
import type { Block, Result } from '../model/result.js';
import type { System } from '../model/system.js';
import { advise } from '../party/advice.js';
import { OF_A_CARRIER, scoreParty } from '../party/party.js';
import { scoreRecord } from '../party/record.js';
import { Scorer } from '../party/riders.js';
import { worthCarried } from '../party/worth.js';
import type { Carrier, Sheet } from '../sheets/carrier.js';
import { offerAdvice } from './advice-fix.js';
import type { Directory } from './directory.js';
import { numbersIn, unpricedIn } from './figures/quotable.js';
import { layoutData } from './layout-data/index.js';
import { wordsToCheck } from './layout-data/page-notes.js';
import { Links } from './links.js';
import { runPlaytest } from './playtest.js';
import { checkParty } from './read-block.js';

/** Scores a block that has been read, under each of its systems. */
export function finish(carrier: Carrier): Block {
  const { line, source, list, settings } = carrier;
  const messages = [...carrier.messages];
  const results: Result[] = [];
  const { budget } = carrier.address.page;
  const skippedBefore = budget.skipped;
  for (const system of hasError(messages) || carrier.onlyDefines ? [] : settings.systems) {
    try {
      const result = scorerFor(carrier)(carrier, system, messages);
      if (!result) continue;
      const worth = result.party?.taken ?? worthCarried(carrier);
      results.push(Object.assign(result, { worth }, layoutData(carrier, system, result, messages)));
    } catch (fault) {
      const cause = fault instanceof Error ? fault.message : String(fault);
      messages.push(
        error(
          'system-failed',
          settings.positionOf('system'),
          `The system “${system.id}” failed: ${cause}. Fix its definition.`,
        ),
      );
    }
  }
  if (budget.skipped > skippedBefore) {
    const reason =
      'This plan works, but a better one may exist, because this document ran out of search time. Move the block to a file of its own, under one system.';
    messages.push(warning('search-limit', settings.positionOf(carrier.members ? 'party' : 'advice'), reason));
  }
  return {
    line,
    name: settings.name ?? null,
    results: hasError(messages) ? undefined : results,
    messages: carrier.inNote ? inOrder(messages).map(carrier.inNote).sort(byPlace) : inOrder(messages),
    toCheck: wordsToCheck(carrier, messages),
    caveats: carrier.caveats,
    numbers: numbersIn(carrier),
    unpriced: unpricedIn(carrier),
    headingAbove: carrier.address.page.source.blocks[carrier.address.index]?.headingAbove,
    source,
    display: settings.display,
    list,
  };
}

function scorerFor({ settings, members }: Carrier): typeof scoreParty {
  if (settings.applied) return scoreRecord;
  return members && settings.display.layout !== 'playtest' ? scoreParty : scoreCarrier;
}

function scoreCarrier(carrier: Carrier, system: System, messages: Message[]): Result {
  const scorer = new Scorer(system);
  const result = scorer.score(carrier);
  const { layout } = carrier.settings.display;
  const hasCarrier = layout !== 'shop' && layout !== 'rules';
  for (const message of scorer.messagesFor(carrier))
    if (hasCarrier || !OF_A_CARRIER.includes(message.ruleId)) messages.push(message);
  if (layout === 'playtest') {
    // In a playtest each class has its own ability scores, so the block need not give any.
    messages.splice(0, messages.length, ...messages.filter(({ ruleId }) => ruleId !== 'missing-score'));
    return { ...result, playtest: runPlaytest(carrier, system, messages) };
  }
  const advised = carrier.settings.advice ? advise(carrier, system, result, messages) : undefined;
  if (!advised) return result;
  messages.push(...offerAdvice(carrier, system, advised));
  return { ...result, advice: advised.advice };
}

/** Scores a sheet that no other block refers to, such as one given as an object. */
export function finishAlone(sheet: Sheet, directory: Directory): Block {
  const page = directory.home;
  return finish(
    new Links(directory).link(page.withUseProblems(checkParty(sheet, page, directory), 0), { page, index: 0 }),
  );
}
