import { addons } from 'storybook/manager-api';
import { theme } from './theme.ts';

addons.setConfig({
  theme,
  layoutCustomisations: {
    // Lessons and recipes are pages to read: they have no controls, and need the room.
    showPanel: ({ storyId }, shown) => shown && !/^(tutorial|recipes)--/.test(storyId ?? ''),
  },
});
