import { create } from 'storybook/theming/create';

/** Storybook's own frame and docs pages, in the game's colours. */
export const theme = create({
  base: 'dark',
  brandTitle: 'Kostky',
  colorPrimary: '#ffc857',
  colorSecondary: '#6c8cff',
  appBg: '#151a2e',
  appContentBg: '#0c0f1c',
  appPreviewBg: '#0c0f1c',
  appBorderColor: '#2a3152',
  barBg: '#151a2e',
  inputBg: '#1c223b',
  textColor: '#eef1f8',
  textMutedColor: '#a5aec9',
});
