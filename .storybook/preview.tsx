import { Controls, Description, Primary, Title } from '@storybook/addon-docs/blocks';
import type { Decorator, Preview } from '@storybook/react-vite';
import { withGameControls } from './arg-types.ts';
import { keepPausingEscape, leaveFocusWithReader } from './manners.ts';
import { RefusalBoundary } from './RefusalBoundary.tsx';
import { asWholeFile, withFreshCode } from './show-code.ts';
import { theme } from './theme.ts';
import 'kostky/styles.css';
import './preview.css';

const withRefusalNote: Decorator = (Story, { args }) => (
  <RefusalBoundary args={args}>
    <Story />
  </RefusalBoundary>
);

const preview: Preview = {
  beforeAll() {
    leaveFocusWithReader();
    keepPausingEscape();
  },
  // Under test, a story that throws has to fail.
  decorators: import.meta.env.MODE === 'test' ? [] : [withFreshCode, withRefusalNote],
  argTypesEnhancers: [withGameControls],
  parameters: {
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    // The store is how a decorator plays the story's scene.
    jsx: { filterProps: (value: unknown, name: string) => value !== undefined && name !== 'store' },
    docs: {
      theme,
      source: { excludeDecorators: true, transform: asWholeFile },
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
      storySort: {
        order: [
          'Welcome',
          'Tutorial',
          'Tetris',
          'Recipes',
          'Element',
          'Languages',
          'Hooks',
          'Engine',
          'Parts',
          'Add-ons',
          'Versus',
          ['Versus', 'OnlineVersus'],
          'Training',
        ],
      },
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
