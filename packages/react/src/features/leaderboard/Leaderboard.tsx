import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { useTetrisAddon } from '../../core.ts';
import { AddonButton } from '../../shared/controls/AddonButton.tsx';
import { gameWindow } from '../../shared/game/page.ts';
import { checkAddress, resolveAddress } from '../../shared/player/address.ts';
import type { Token } from '../../shared/player/token.ts';
import { TransferPrompt } from '../../shared/player/TransferPrompt.tsx';
import { useSession } from '../../shared/player/use-session.ts';
import { openClient, type Client } from './client/client.ts';
import { openBoardSession } from './client/session.ts';
import { LeaderboardDialog, type Tab } from './screen/LeaderboardDialog.tsx';
import { OverlayPanel } from './screen/OverlayPanel.tsx';
import { useLeaderboardWords } from './screen/use-words.ts';

/** The props of `Leaderboard`. */
export interface LeaderboardProps {
  /**
   * The address under which the server has its `api/`, whole or relative to the page.
   * @default '/'
   */
  server?: string;
  /**
   * One of the server's boards. Its options outrank the game's props.
   * @default 'classic'
   */
  board?: string;
  /** Your page with `Race`. Each replay then links to it, with the entrant in `?name=` and the replay after `#`. */
  raceUrl?: string;
  /** The page that the link for another device leads to. By default it is this one. */
  inviteUrl?: string;
  /** For a server with `tokenSecret`: the JWT that your site has signed for its user, or a function that gives it. */
  token?: Token;
}

const PODIUM_ICON = 'M9 20V5h6v15M9 10H3v10h18v-7h-6';

/** Ranks the player's games on a `@kostky/server`, and shows the best with their replays. */
export function Leaderboard({
  server = '/',
  board = 'classic',
  raceUrl,
  inviteUrl,
  token,
}: LeaderboardProps): ReactElement {
  const addon = useTetrisAddon('<Leaderboard>');
  const { t } = useLeaderboardWords();
  const [client, setClient] = useState<Client>();
  const [openTab, setOpenTab] = useState<Tab>();
  checkAddress('<Leaderboard server>', server);
  const session = useSession(
    token,
    useCallback(
      (getToken) => {
        const view = gameWindow(addon);
        return openBoardSession(view, resolveAddress(server, view), getToken);
      },
      [addon, server],
    ),
  );

  useEffect(() => {
    if (!session) return;
    const opened = openClient(addon, session, board);
    const undos = [
      opened.close,
      addon.addToOverlay(<OverlayPanel client={opened} onShowGames={() => setOpenTab('stored')} />),
      opened.nextGame.store.subscribe(({ problem }, before) => {
        if (problem === before.problem) return;
        if (problem === 'unknownBoard')
          console.error(`kostky: the server at "${server}" has no board "${board}".`);
        if (problem === 'newerBoard')
          console.error(`kostky: the board "${board}" needs a newer release of kostky.`);
      }),
    ];
    setClient(opened);
    return () => undos.forEach((undo) => undo());
  }, [addon, session, server, board]);

  return (
    <>
      <AddonButton icon={PODIUM_ICON} aria-haspopup="dialog" onClick={() => setOpenTab('all')}>
        {t('leaderboard.title')}
      </AddonButton>
      {session && (
        <TransferPrompt
          session={session}
          hasWaitingResults={() =>
            session
              .getPlayer()
              .outbox.list()
              .some(({ refusal }) => !refusal)
          }
        />
      )}
      {openTab && client && (
        <LeaderboardDialog
          client={client}
          raceUrl={raceUrl}
          inviteUrl={inviteUrl}
          firstTab={openTab}
          onClose={() => setOpenTab(undefined)}
        />
      )}
    </>
  );
}
