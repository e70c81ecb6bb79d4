export const frames = ['wide', 'descriptive', 'classTable'] as const;
export type Frame = (typeof frames)[number];

export const renderers = ['V3', 'legacy'] as const;
export type Renderer = (typeof renderers)[number];

/** The renderer that a downloaded brew names in its opening `metadata` fence. */
export function rendererOf(source: string): Renderer | undefined {
  if (!/^\ufeff?```metadata\r?\n/.test(source)) return undefined;
  const metadata = source.slice(0, source.indexOf('\n```'));
  const name = /^renderer: *["']?(\w+)/m.exec(metadata)?.[1]?.toLowerCase();
  return renderers.find((renderer) => renderer.toLowerCase() === name);
}

/** Wraps a table in the Homebrewery's frames. A `<div>` between blank lines works in both renderers. */
export function framed(markdown: string, wanted: readonly Frame[], renderer: Renderer | undefined): string {
  if (wanted.length === 0 || markdown === '') return markdown;
  // V3 draws a class table's border only with `frame`.
  const classes = wanted.flatMap((frame) =>
    frame === 'classTable' && renderer !== 'legacy' ? [frame, 'frame'] : [frame],
  );
  return renderer === 'V3'
    ? `{{${classes.join(',')}\n\n${markdown}\n\n}}`
    : `<div class="${classes.join(' ')}">\n\n${markdown}\n\n</div>`;
}
