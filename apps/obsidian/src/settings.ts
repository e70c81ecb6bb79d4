import { builtInSystems } from '@encumbrance/core';
import { type App, type Plugin, PluginSettingTab, type SettingDefinitionItem } from 'obsidian';

export interface PluginSettings {
  system: string;
}

export const DEFAULT_SETTINGS: PluginSettings = { system: 'units' };

export class SettingsTab extends PluginSettingTab {
  constructor(
    app: App,
    private readonly owner: Plugin,
  ) {
    super(app, owner);
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    const options = Object.fromEntries(builtInSystems.map(({ id, name }) => [id, name]));
    return [
      {
        name: 'Default system',
        desc: 'Used where the block, the note’s properties and the vault’s config file name no system.',
        control: { type: 'dropdown', key: 'system', options: { ...options, all: 'Compare all' } },
      },
    ];
  }

  override async setControlValue(key: string, value: unknown): Promise<void> {
    await super.setControlValue(key, value);
    await this.owner.onExternalSettingsChange?.();
  }
}
