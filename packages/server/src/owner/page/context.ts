import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { formatTime } from '../../format-time.ts';
import { RequestError } from './api.ts';
import { WORDS, type Language, type Words } from './words.ts';

interface PageState {
  language: Language;
  /** The server has refused the token. */
  onRefused: () => void;
}

export interface Page extends PageState {
  words: Words;
  formatNumber: (value: number) => string;
  formatDate: (iso: string) => string;
  formatDuration: (ms: number) => string;
  explain: (error: unknown) => string;
}

const EXPLAINED = ['notOwner', 'down', 'badName', 'unknownEntry', 'otherName', 'tooMany'] as const;

export const PageContext = createContext<PageState>({ language: 'cs', onRefused() {} });

export function usePage(): Page {
  const state = useContext(PageContext);
  const { language } = state;
  const words = WORDS[language];

  return {
    ...state,
    words,
    formatNumber: (value) => value.toLocaleString(language),
    formatDate: (iso) => new Date(iso).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
    formatDuration: (ms) => formatTime(ms, language, 2),
    explain(error) {
      if (!(error instanceof RequestError)) return error instanceof Error ? error.message : words.down;
      const known = EXPLAINED.find((reason) => reason === error.reason);
      return known ? words[known] : `${words.refused} ${error.message}`;
    },
  };
}
