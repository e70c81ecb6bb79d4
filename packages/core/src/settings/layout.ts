import { type LayoutName, layoutNames } from '../model/display.js';

export function parseLayout(text: string): LayoutName | undefined {
  const word = text.toLowerCase().replace('itemized', 'itemised');
  return layoutNames.find((name) => name === word);
}
