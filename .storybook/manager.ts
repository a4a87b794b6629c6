import { addons } from 'storybook/manager-api';
import { theme } from './theme.ts';

addons.setConfig({
  theme,
  // A board is tall, so the controls stand beside it.
  layout: { panelPosition: 'right', rightPanelWidth: 340, navSize: 240 },
  layoutCustomisations: {
    // These pages have no controls.
    showPanel: ({ storyId }, shown) => shown && !/^(tutorial|recipes|hooks)--/.test(storyId ?? ''),
  },
});
