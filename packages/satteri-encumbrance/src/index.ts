import { failOnProblems, type OptionsInput, renderTree } from '@encumbrance/adapter';
import type { MdastPluginDefinition } from 'satteri';

export type { OptionsInput };

/** Turns each fenced `encumbrance` block into a breakdown table. */
export default function satteriEncumbrance(
  settings?: Readonly<OptionsInput> | null,
): MdastPluginDefinition & { settings: OptionsInput } {
  const options = settings ?? {};
  return {
    name: 'satteri-encumbrance',
    options: { position: true },
    // Astro caches pages until the serialised config changes, so the options must be visible in it.
    settings: options,
    // Process the whole tree at once, since a mount may come before its rider.
    before(tree, context) {
      const file = context.fileURL && decodeURIComponent(context.fileURL.pathname);
      const { replacements, messages } = renderTree(tree, context.source, context.data, options, file);
      failOnProblems(messages, options, file);
      for (const { node, nodes } of replacements) context.replaceNode(node, nodes);
    },
  };
}
