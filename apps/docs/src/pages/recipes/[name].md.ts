// Each recipe as a note to download.
import notice from '../../../../../NOTICE.md?raw';

const NOTES = import.meta.glob<string>('../../../../../recipes/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function getStaticPaths(): Array<{ params: { name?: string }; props: { note: string } }> {
  return Object.entries(NOTES).map(([path, note]) => ({
    params: { name: /([\w-]+)\.md$/.exec(path)?.[1] },
    props: { note },
  }));
}

/** The Open Game License must go with every copy of its content. */
export function GET({ props: { note } }: { props: { note: string } }): Response {
  const licence = notice.slice(notice.indexOf('OPEN GAME LICENSE Version'));
  return new Response(note.includes('Open Game Content') ? `${note}\n${licence}` : note);
}
