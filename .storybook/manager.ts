import { addons } from 'storybook/manager-api';
import { theme } from './theme.ts';

addons.setConfig({
  theme,
  layout: { bottomPanelHeight: 200 },
  layoutCustomisations: {
    // Lessons and recipes have no controls, and a phone needs the whole height.
    showPanel: ({ storyId }, shown) => shown && !/^(tutorial|recipes)--|phone$/.test(storyId ?? ''),
  },
});
