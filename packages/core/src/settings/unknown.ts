import { oneOf, quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';
import { type Message, type Position, warning } from '../model/messages.js';
import { KEYS, settingKeys } from './settings.js';

export function unknownSetting(name: string, origin: string, at: Position): Message {
  const meant = nearest(name.toLowerCase(), KEYS.keys());
  const advice = meant ? `Did you mean “${meant}”?` : `Use ${oneOf(settingKeys)}.`;
  return warning('unknown-setting', at, `${quote(name)}${origin} is not a setting, and is ignored. ${advice}`);
}
