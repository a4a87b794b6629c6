export const trainerArgTypes = {
  locale: { control: 'inline-radio', options: ['cs', 'en'] },
  theme: { control: 'inline-radio', options: ['dark', 'light', 'auto'] },
} as const;
