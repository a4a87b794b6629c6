import { useEffect, useState, type ReactElement } from 'react';
import { AddonButton } from '../addons/AddonButton.tsx';
import { windowOf } from '../addons/page.ts';
import { useTetrisAddon } from '../core.ts';
import { openClient, type Client } from './client/client.ts';
import { LeaderboardDialog } from './screen/LeaderboardDialog.tsx';
import { Standing } from './screen/Standing.tsx';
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
}

const PODIUM = 'M9 20V5h6v15M9 10H3v10h18v-7h-6';

/** Ranks the player's games on a `@kostky/server`, and shows the best with their replays. */
export function Leaderboard({ server = '/', board = 'classic', raceUrl }: LeaderboardProps): ReactElement {
  const addon = useTetrisAddon('<Leaderboard>');
  const { t } = useLeaderboardWords();
  const [client, setClient] = useState<Client>();
  const [isOpen, setOpen] = useState(false);
  const address =
    typeof server === 'string' && URL.canParse(server, 'https://a') && new URL(server, 'https://a');
  if (!address || !address.protocol.startsWith('http')) {
    throw new Error(
      `kostky: <Leaderboard server> must be an address, such as "https://example.org", not ${JSON.stringify(server)}.`,
    );
  }

  useEffect(() => {
    const { origin, pathname } = new URL(server || '/', windowOf(addon).document.baseURI);
    const opened = openClient(addon, origin + pathname.replace(/\/*$/, '/'), board);
    const undos = [
      opened.close,
      addon.addToOverlay(<Standing client={opened} />),
      opened.store.subscribe(({ trouble }, before) => {
        if (trouble === before.trouble) return;
        if (trouble === 'unknownBoard')
          console.error(`kostky: the server at "${server}" has no board "${board}".`);
        if (trouble === 'newerBoard')
          console.error(`kostky: the board "${board}" needs a newer release of kostky.`);
      }),
    ];
    setClient(opened);
    return () => undos.forEach((undo) => undo());
  }, [addon, server, board]);

  return (
    <>
      <AddonButton icon={PODIUM} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('leaderboard.title')}
      </AddonButton>
      {isOpen && client && (
        <LeaderboardDialog client={client} raceUrl={raceUrl} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
