import burdens from '../../../../examples/burdens.md?raw';

/** The example rule document, for the guide to link to. */
export function GET(): Response {
  return new Response(burdens);
}
