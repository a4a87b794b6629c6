import type { Locale, Theme } from 'kostky';

/** The visitor's language and theme, the same on every page. */
export interface Look {
  locale: Locale;
  theme: Theme;
}

const THEMES: Theme[] = ['dark', 'light', 'auto'];
const LOCALE_KEY = 'kostky-demo.locale';
const THEME_KEY = 'kostky-demo.theme';

export function readLook(): Look {
  try {
    return {
      locale: localStorage.getItem(LOCALE_KEY) === 'en' ? 'en' : 'cs',
      theme: THEMES.find((theme) => theme === localStorage.getItem(THEME_KEY)) ?? 'dark',
    };
  } catch {
    return { locale: 'cs', theme: 'dark' };
  }
}

export function keepLook({ locale, theme }: Look): void {
  try {
    localStorage.setItem(LOCALE_KEY, locale);
    localStorage.setItem(THEME_KEY, theme);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}
