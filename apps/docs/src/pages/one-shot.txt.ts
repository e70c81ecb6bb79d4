import oneShot from '../../../../examples/one-shot.md?raw';

/** The example adventure as plain text, for its guide to link to. The byte order mark tells browsers that it is UTF-8. */
export function GET(): Response {
  return new Response(`\ufeff${oneShot}`);
}
