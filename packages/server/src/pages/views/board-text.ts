import { rankedBy } from '@kostky/rules';
import type { Board } from '../../config.ts';
import { formatTime } from '../../format-time.ts';
import type { Entry } from '../../leaderboard/listing.ts';
import type { Page } from './page.ts';

/** Without a `title`, a default board has one in each language, and `spring-cup` is "Spring cup". */
export function boardTitle({ words }: Page, { name, title }: Board): string {
  if (title) return title;
  if (Object.hasOwn(words.boardNames, name)) return words.boardNames[name as 'daily'];
  return name[0]!.toUpperCase() + name.slice(1).replace(/[-_]+/g, ' ');
}

/** What a player is to do on this board. */
export function boardGoal({ words, language }: Page, { options, daily }: Board): string {
  const limits = Object.entries(options.goal ?? {})
    .filter(([, value]) => value)
    .map(([unit, value]) => {
      const figure = unit === 'ms' ? formatTime(value, language, 0) : value.toLocaleString(language);
      return `${words.units[unit as 'ms']}:\u00a0${figure}`;
    });
  const goal = limits.length
    ? `${words.aims[rankedBy(options)]} ${limits.join(', ')}.`
    : words.modes[options.mode ?? 'endless'];
  return daily ? `${goal} ${words.daily}` : goal;
}

export const entryResult = ({ language }: Page, { options }: Board, { score, elapsedMs }: Entry): string =>
  rankedBy(options) === 'time' ? formatTime(elapsedMs, language, 2) : score.toLocaleString(language);
