import type { Meta, StoryObj } from '@storybook/react-vite';
import { WelcomePage } from './page/WelcomePage.tsx';

const meta: Meta = {
  title: 'Welcome',
  component: WelcomePage,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
};
export default meta;

export const Welcome: StoryObj = {};
