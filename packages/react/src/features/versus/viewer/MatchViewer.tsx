import type { ReactElement, ReactNode } from 'react';
import { TetrisRoot } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import { checkAddress } from '../../../shared/player/address.ts';
import { MatchProvider, type MatchSettings } from '../screen/MatchProvider.tsx';
import { useVersusWords } from '../use-words.ts';
import { Recorded, Refusal } from './Recorded.tsx';
import { Stored } from './Stored.tsx';
import { useStoredMatch } from './use-stored-match.ts';

/** The props of `MatchViewer`. */
export interface MatchViewerProps
  extends Pick<MatchSettings, 'locale' | 'theme' | 'messages' | 'patterns' | 'skin'>, RootProps {
  /** The record of a match, or a link or a message that contains one. A bad one is explained in place of the boards. */
  record?: string;
  /** The address of your `kostky-server`, to play a match that it has stored. If it has none, `record` is played. */
  server?: string;
  /**
   * The id of a stored match, or a link that has it as `match` in its query.
   * @default the `match` in the page's address
   */
  match?: string;
  /** The players' names. By default they are those that the server has stored, or else numbers, and a bot that the link names has its strength. */
  names?: readonly [string, string];
  /**
   * Starts playing once it has loaded. It does not take focus.
   * @default false
   */
  autoPlay?: boolean;
  /**
   * Takes focus with each match, so that its keys work at once.
   * @default false
   */
  autoFocus?: boolean;
  /** Add-ons, such as `<Review />`. They get the left game. */
  children?: ReactNode;
}

function Viewer(props: Omit<MatchViewerProps, keyof MatchSettings>): ReactElement {
  const { server, match, record, names, ...player } = props;
  const { t } = useVersusWords();
  const [lookup, retry] = useStoredMatch(server, match);
  if (typeof lookup === 'object') return <Stored key={lookup.id} match={lookup} names={names} {...player} />;
  if (lookup === 'loading') {
    return (
      <TetrisRoot
        id={props.id}
        className={props.className}
        style={props.style}
        aria-label={t('versus.viewer')}
      >
        <div className="kostky-tile kostky-list kostky-refusal" role="status">
          {t('versus.loading')}
        </div>
      </TetrisRoot>
    );
  }
  if (record || lookup === 'none') return <Recorded record={record ?? ''} names={names} {...player} />;
  return (
    <Refusal reason={lookup} {...player}>
      {lookup === 'noServer' && <Button onClick={retry}>{t('versus.retry')}</Button>}
    </Refusal>
  );
}

/** Plays a match side by side, round after round, with the controls of `ReplayViewer`. It fills its parent. */
export function MatchViewer(props: MatchViewerProps): ReactElement {
  const { locale, theme, messages, patterns, skin, ...viewer } = props;
  if (props.server !== undefined || props.match !== undefined)
    checkAddress('<MatchViewer server>', props.server);
  return (
    <MatchProvider {...{ locale, theme, messages, patterns, skin }} keyScope="none">
      <Viewer {...viewer} />
    </MatchProvider>
  );
}
