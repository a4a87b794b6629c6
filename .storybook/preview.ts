import type { Preview } from '@storybook/react-vite';
import { theme } from './theme.ts';
import './preview.css';

const preview: Preview = {
  parameters: {
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    controls: { expanded: true },
    docs: { theme },
    options: { storySort: { order: ['Tetris', 'Parts', 'Add-ons', 'Recipes', 'Tutorial'] } },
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
