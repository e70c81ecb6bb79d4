import { limits, overLimit } from '@encumbrance/core';

export type Opened = { name: string; text: string } | { problem: string };

async function read(file: File): Promise<Opened> {
  const refusal = (reason: string): Opened => ({ problem: `“${file.name}” was not opened. ${reason}` });
  if (file.size > limits.fileMegabytes * 2 ** 20) {
    return refusal(overLimit('fileMegabytes', { line: 1, column: 1 }).reason);
  }
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await file.arrayBuffer());
    return { name: file.name, text };
  } catch {
    return refusal('It cannot be read as UTF-8 text.');
  }
}

/** Hands over the files that are dropped on a tool, or chosen with its file input. */
export function onFiles(root: HTMLElement, picker: HTMLInputElement, take: (files: Opened[]) => void): void {
  const open = async (files: FileList | null | undefined): Promise<void> => {
    const chosen = [...(files ?? [])];
    // Clear the input, or choosing the same file again would fire no change event.
    picker.value = '';
    if (chosen.length > 0) take(await Promise.all(chosen.map(read)));
  };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // Stop the event here, or the editor would insert the file's text.
    event.stopPropagation();
    root.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') void open(event.dataTransfer.files);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) root.addEventListener(type, onDrag, { capture: true });
  picker.addEventListener('change', () => open(picker.files));
  // A file may have been chosen before this script loaded.
  void open(picker.files);
}
