import { Controls, Description, Primary, Title } from '@storybook/addon-docs/blocks';
import type { Preview, StoryContext } from '@storybook/react-vite';
import { withGameControls } from './arg-types.ts';
import { keepPausingEscape, leaveFocusWithReader, recoverFromBadValues } from './manners.ts';
import { theme } from './theme.ts';
import 'kostky/styles.css';
import './preview.css';

/** A skin would print as an object with a function in it. Its control's option is the name of its export. */
function nameSkin(code: string, { unmappedArgs: { skin } }: StoryContext): string {
  const written = skin === 'imageSkin' ? "imageSkin('/logo.svg')" : skin;
  return code.replace(/skin=\{\{.*?\n\s*\}\}/s, `skin={${written}}`);
}

const preview: Preview = {
  beforeAll() {
    leaveFocusWithReader();
    recoverFromBadValues();
    keepPausingEscape();
  },
  argTypesEnhancers: [withGameControls],
  parameters: {
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    // The store is how a decorator plays the story's scene.
    jsx: { filterProps: (value: unknown, name: string) => value !== undefined && name !== 'store' },
    docs: {
      theme,
      source: { excludeDecorators: true, transform: nameSkin },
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
