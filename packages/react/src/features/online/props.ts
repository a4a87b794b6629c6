import type { ReactNode } from 'react';
import type { RootProps } from '../../core/components/ScreenFrame.tsx';
import type { Token } from '../../shared/player/token.ts';
import type { MatchSettings } from '../versus/screen/MatchProvider.tsx';

type Settings = Omit<MatchSettings, 'countdownMs'>;

/** What `OnlineVersus` and `OnlineRoom` both take. */
export interface OnlineProps extends Settings, RootProps {
  /** The address of your `kostky-server`, which may be relative to the page. A change leaves the current room. */
  server: string;
  /** The JWT that your site has signed for its user, or a function that gives it and may be async. */
  token?: Token;
  /** The player's name. Without it, or one from your site, there is a field for it. */
  name?: string;
  /**
   * The code of a room to offer, or an invitation that contains one.
   * @default the `room` in the page's address
   */
  room?: string;
  /**
   * Joins the offered room without asking.
   * @default false
   */
  autoJoin?: boolean;
  /**
   * The page that an invitation leads to. It gets `room` in its query.
   * @default this page
   */
  inviteUrl?: string;
  /** The address of your page with a `MatchViewer`. With it a result links to its match. */
  viewerUrl?: string;
  /** Shown above the boards. */
  header?: ReactNode;
  /** Add-ons, such as `<Sound />`. They get the player's game. */
  children?: ReactNode;
}

export type ScreenProps<Props extends OnlineProps> = Omit<Props, Exclude<keyof Settings, 'keyScope'>>;

/** Parts the props of the games from those of the screens. It throws for a bad `server`. */
export function splitProps<Props extends OnlineProps>(
  component: string,
  props: Props,
): [Settings, ScreenProps<Props>] {
  if (typeof props.server !== 'string' || !/^(https?:\/\/[^/]|\.{0,2}\/)/i.test(props.server.trim())) {
    throw new Error(
      `kostky: <${component} server> must be an address such as "https://example.org" or "/", not ${JSON.stringify(props.server)}.`,
    );
  }
  const { locale, messages, theme, ghost, patterns, skin, keys, handling, captureEscape, onError, ...rest } =
    props;
  return [
    {
      locale,
      messages,
      theme,
      ghost,
      patterns,
      skin,
      keys,
      handling,
      captureEscape,
      onError,
      keyScope: props.keyScope,
    },
    { ...rest, server: props.server.trim() },
  ];
}
