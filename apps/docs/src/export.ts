/**
 * Copies text to the clipboard and confirms that in `outcome`. If the browser refuses, shows the text there to be
 * copied by hand.
 */
export async function copy(text: string, outcome: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    outcome.textContent = 'Copied.';
  } catch {
    const box = Object.assign(document.createElement('textarea'), {
      value: text,
      readOnly: true,
      ariaLabel: 'Text to copy',
    });
    outcome.replaceChildren('Your browser would not copy it. Copy it from here:', box);
    box.select();
  }
}

export function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
