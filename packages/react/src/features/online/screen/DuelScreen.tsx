import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import { MatchScreen } from '../../versus/screen/MatchScreen.tsx';
import type { RoomClient, RoomClientState } from '../client/room-client.ts';
import { useOnlineWords } from '../use-words.ts';
import { Connection, LeaveButton } from './status.tsx';
import { useDuelParts } from './use-duel-parts.tsx';

/** The root's `data-phase`. */
export const phaseOf = ({ view, ticket }: RoomClientState): string =>
  view?.phase ?? (ticket ? 'waiting' : 'lobby');

interface DuelScreenProps extends RootProps {
  client: RoomClient;
  /** The card for the time before a match. */
  outside: ReactNode;
  viewerUrl?: string | undefined;
  header: ReactNode;
  children?: ReactNode;
}

export function DuelScreen({ client, outside, viewerUrl, header, ...screen }: DuelScreenProps): ReactElement {
  const { t } = useOnlineWords();
  const phase = useStore(client.store, phaseOf);
  const view = useStore(client.store, (state) => state.view);
  const duel = view?.duels[0];
  // Before the duel's own effect. The game against the bot may have left its boards.
  useEffect(() => client.showEmptyBoards(), [client]);
  const { showsResult, ...parts } = useDuelParts({ client, duel, viewerUrl });

  return (
    <MatchScreen
      aria-label={t('online.title')}
      {...screen}
      {...parts}
      notice={duel ? parts.notice : outside}
      header={
        <>
          {header}
          {parts.header}
        </>
      }
      corner={
        view && (
          <>
            <Connection client={client} />
            {duel && !showsResult && (
              <LeaveButton isWatching={parts.players === 'remote'} onLeave={client.leave} />
            )}
          </>
        )
      }
      data-phase={phase}
    />
  );
}
