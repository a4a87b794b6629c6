import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { lessons } from './lessons/index.ts';
import { LessonPage } from './page/LessonPage.tsx';

type Args = { step: number };
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Tutorial',
  render: ({ step }) => <LessonPage key={step} lessons={lessons} step={step} />,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
  // Under test only: a learner gets to press Run for themselves.
  play:
    import.meta.env.MODE === 'test'
      ? async ({ canvas, canvasElement, userEvent }) => {
          await waitFor(() => expect(canvasElement.querySelector('.token')).toBeVisible(), {
            timeout: 30_000,
          });
          for (const run of canvas.getAllByRole('button', { name: 'Run' })) await userEvent.click(run);

          const stage = canvas.getAllByRole('group', { name: 'Result' })[0]!.getBoundingClientRect();
          const field = canvasElement.querySelector('.field')!;
          const { left, right } = field.getBoundingClientRect();
          await expect([field.clientWidth, field.clientHeight]).toEqual([200, 400]);
          await expect(field.clientLeft).toBeGreaterThan(0);
          await expect(left - stage.left).toBeCloseTo(stage.right - right, 0);
          for (const panel of canvasElement.querySelectorAll('.lesson-live'))
            await expect(panel.scrollWidth).toBe(panel.clientWidth);
        }
      : undefined,
};
export default meta;

export const Step1: Story = { name: '1. The field', args: { step: 1 } };
export const Step2: Story = { name: '2. The grid of cells', args: { step: 2 } };
export const Step3: Story = { name: '3. Show and hide cells', args: { step: 3 } };
export const Step4: Story = { name: '4. Shift the cells down', args: { step: 4 } };
export const Step5: Story = { name: '5. A moving shape', args: { step: 5 } };
export const Step6: Story = { name: '6. The game tick', args: { step: 6 } };
export const Step7: Story = { name: '7. Landing', args: { step: 7 } };
export const Step8: Story = { name: '8. The arrow keys', args: { step: 8 } };
export const Step9: Story = { name: '9. Collisions at the sides', args: { step: 9 } };
export const Step10: Story = { name: '10. Settle, and start again', args: { step: 10 } };
export const Step11: Story = { name: '11. Turning', args: { step: 11 } };
export const Step12: Story = { name: '12. Full rows go', args: { step: 12 } };
export const Step13: Story = { name: '13. Seven shapes, and an end', args: { step: 13 } };
export const Step14: Story = { name: '14. The design', args: { step: 14 } };
