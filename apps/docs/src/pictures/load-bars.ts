import { escapeHtml, type Result, type Status } from '@encumbrance/core';
import { counted, figure } from '../figures.ts';

type Judged = Result & { capacity: number };

/** Room past the last threshold, so that the last status shows too. */
const HEADROOM = 1.15;

function isJudged(result: Result): result is Judged {
  return result.capacity !== null && result.capacity > 0;
}

/**
 * Draws a bar that shows the load against each status's limit, with a key. Returns an empty string if there is no
 * capacity.
 */
export function loadBar(result: Result): string {
  if (!isJudged(result)) return '';
  const end = Math.max(result.total, ...result.thresholds.map(({ limit = 0 }) => limit * HEADROOM));
  const key = result.thresholds.map((status, index) => {
    const current = status.id === result.status ? ' aria-current="true"' : '';
    const swatch = `<span class="load-swatch" style="${shade(result, index)}"></span>`;
    return `<li${current}>${swatch}${escapeHtml(status.label)} <span class="load-limit">${bound(status)}</span></li>`;
  });
  return `<div class="load">${caption(result)}${track(result, end)}<ul class="load-key">${key.join('')}</ul></div>`;
}

/** A bar for each system, drawn so that their capacities line up. Empty unless there are several. */
export function comparisonBars(results: readonly Result[]): string {
  const judged = results.filter(isJudged);
  if (judged.length < 2) return '';
  const endShare = HEADROOM * Math.max(1, ...judged.map(({ total, capacity }) => total / capacity));
  const bars = judged.map(
    (result) => `<div class="load">${caption(result)}${track(result, result.capacity * endShare)}</div>`,
  );
  return `<div class="loads">${bars.join('')}<p class="load-note">The tall mark is each system’s capacity. Each change of colour is a change of status.</p></div>`;
}

function bound({ limit, exclusive }: Status): string {
  return limit === undefined ? 'beyond' : `${exclusive ? 'under' : 'to'} ${figure(limit)}`;
}

/** From 0% for the lightest status to 100% for the heaviest. */
export function severityOf(
  { thresholds, status }: Result,
  index = thresholds.findIndex(({ id }) => id === status),
): string {
  return `${Math.round((100 * Math.max(0, index)) / Math.max(1, thresholds.length - 1))}%`;
}

function shade(result: Result, index: number): string {
  return `--severity:${severityOf(result, index)}`;
}

function caption({ systemName, total, capacity, unit, status, statusLabel, thresholds }: Judged): string {
  const byLoad = thresholds.findIndex(({ limit = Infinity, exclusive }) =>
    exclusive ? total < limit : total <= limit,
  );
  // Bulk or water can make the status worse than the bar would suggest.
  const cause = thresholds.findIndex(({ id }) => id === status) > byLoad ? ', though not by weight' : '';
  const verdict = `${figure(total)} of ${counted(capacity, unit)} · ${statusLabel}${cause}`;
  return `<p class="load-caption"><strong>${escapeHtml(systemName)}</strong> <span>${escapeHtml(verdict)}</span></p>`;
}

function track(result: Judged, end: number): string {
  const at = (load: number): string => `${(100 * Math.min(1, Math.max(0, load / end))).toFixed(2)}%`;
  const bands = result.thresholds.map(({ limit = end }, index) => {
    const from = result.thresholds[index - 1]?.limit ?? 0;
    return `<span class="load-band" style="left:${at(from)};right:${at(end - limit)};${shade(result, index)}"></span>`;
  });
  const fill = `<span class="load-fill" style="width:${at(result.total)}"></span>`;
  const mark = `<span class="load-capacity" style="left:${at(result.capacity)}"></span>`;
  return `<div class="load-track" aria-hidden="true">${bands.join('')}${fill}${mark}</div>`;
}
