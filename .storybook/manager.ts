import { addons, types } from 'storybook/manager-api';
import { StoryNote } from './StoryNote.tsx';
import { theme } from './theme.ts';

addons.setConfig({
  theme,
  // A board is tall, so the controls stand beside it.
  layout: { panelPosition: 'right', rightPanelWidth: 340, navSize: 240 },
  layoutCustomisations: {
    // These pages have no controls.
    showPanel: ({ storyId }, shown) => shown && !/^(welcome|tutorial|recipes)--/.test(storyId ?? ''),
  },
});

addons.register('kostky/note', (): void =>
  addons.add('kostky/note/tool', {
    type: types.TOOL,
    title: 'About this story',
    match: ({ viewMode }) => viewMode === 'story',
    render: StoryNote,
  }),
);
