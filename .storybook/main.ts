import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { sourceAlias } from '../packages/tooling/source-alias.ts';
import { elementOnPreact } from './element-plugin.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, changeDetection: false },
  typescript: {
    // The default, react-docgen, does not follow the types that props inherit from other files.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/react/src/**/*.tsx'],
      exclude: ['**/*.stories.tsx', '**/*.test.tsx', '**/testing/**', '**/recipes/**'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent, description }) =>
        !parent?.fileName.includes('node_modules') && !description.includes('@internal'),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      // "Show code" prints the names of components.
      build: { minify: false },
      plugins: [elementOnPreact],
      resolve: { alias: sourceAlias },
      // A dependency that Vite finds late reloads the page, which fails whichever story is being tested. So tests
      // bundle only this list, and any other dependency is served as it is (a CommonJS one must be listed).
      optimizeDeps: {
        noDiscovery: Boolean(process.env.VITEST),
        include: [
          'react',
          'react/jsx-runtime',
          'react/jsx-dev-runtime',
          'react-dom',
          'react-dom/client',
          'react-dom/server',
          '@storybook/addon-docs/blocks',
          'storybook/internal/components',
          'storybook/internal/core-events',
          'storybook/theming',
          'storybook/theming/create',
          'tetris-fumen',
        ],
      },
    }),
};

export default config;
