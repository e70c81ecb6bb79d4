/**
 * A share link's fragment is `#v1.<length>.<text>`: the inventory's UTF-8 bytes in base64url, and how many there
 * are. People keep these links, so version 1 must always be read; a new form takes a new number.
 */
export type SharedText = { text: string } | { problem: string };

export function toFragment(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v1.${bytes.length}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Decodes a share link. Returns undefined for an ordinary fragment, such as a link to a heading. */
export function fromFragment(fragment: string): SharedText | undefined {
  const version = /^#v(\d+)(?:\.|$)/.exec(fragment)?.[1];
  if (version === undefined) return undefined;
  if (version !== '1') return { problem: 'This link comes from a newer playground, and this one cannot read it.' };
  const text = readVersion1(fragment);
  return text === undefined ? { problem: 'This link is damaged or cut short. Ask for it again.' } : { text };
}

function readVersion1(fragment: string): string | undefined {
  const [, length, base64 = ''] = /^#v1\.(\d+)\.([\w-]*)$/.exec(fragment) ?? [];
  try {
    const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
    // Check the length, or a truncated link would silently open as a shorter list.
    if (binary.length !== Number(length)) return undefined;
    return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
