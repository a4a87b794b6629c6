import { Controls, Description, Primary, Title } from '@storybook/addon-docs/blocks';
import type { Preview } from '@storybook/react-vite';
import { theme } from './theme.ts';
import 'kostky/styles.css';
import './preview.css';

const preview: Preview = {
  parameters: {
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    controls: { expanded: true },
    docs: {
      theme,
      source: { excludeDecorators: true },
      // One story a page: the default lists them all, and a dozen games would play at once.
      page: () => (
        <>
          <Title />
          <Description />
          <Primary />
          <Controls />
        </>
      ),
    },
    options: {
      storySort: { order: ['Tetris', 'Parts', 'Add-ons', 'Versus', 'Training', 'Recipes', 'Tutorial'] },
    },
    viewport: {
      options: {
        phone: { name: 'Phone', type: 'mobile', styles: { width: '360px', height: '640px' } },
        phoneLandscape: {
          name: 'Phone, sideways',
          type: 'mobile',
          styles: { width: '667px', height: '375px' },
        },
        desktop: { name: 'Desktop', type: 'desktop', styles: { width: '1280px', height: '720px' } },
      },
    },
  },
};

export default preview;
