import type { DuelView } from '@kostky/protocol';
import type { Pair } from '@kostky/rules/internal';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls } from '../../../core.ts';
import type { Player, RoundResult } from '../../../engine.ts';
import { ReviewSlot } from '../../../shared/game/review-slot.tsx';
import { MatchFigures } from '../../versus/screen/MatchFigures.tsx';
import { MatchLink, Tally } from '../../versus/screen/results.tsx';
import { useVersusWords } from '../../versus/use-words.ts';
import { linkToMatch, linkToStored } from '../../versus/viewer/link.ts';
import type { RoomClient } from '../client/room-client.ts';
import { useOnlineWords } from '../use-words.ts';
import { MainButton } from './MainButton.tsx';
import { isolated } from './status.tsx';

/** Its pairs are in the screen's order. */
interface EndingProps {
  client: RoomClient;
  title: string;
  wins: Pair<number>;
  names: Pair<string>;
  rounds: readonly RoundResult[];
  forfeit: DuelView['forfeit'];
  /** The seat on the right. */
  opponent: number;
  /** The left side's place in the record. */
  first: Player;
  viewerUrl: string | undefined;
}

export function Ending({
  client,
  title,
  wins,
  names,
  rounds,
  forfeit,
  opponent,
  first,
  viewerUrl,
}: EndingProps): ReactElement | null {
  const versus = useVersusWords();
  const { t } = useOnlineWords();
  const { focus } = useTetrisControls();
  const { view, seat } = useStore(client.store);
  if (!view) return null;
  const { seats, result, matchId } = view;
  // An owner's room plays one match.
  const own = seat === null || view.startWith ? undefined : seats[seat];
  const other = own && seats[opponent];
  const record = result?.record ?? null;
  const isAlone = other?.presence === 'left' || other?.presence === 'dropped';

  function rematchNote(): string | undefined {
    if (isAlone) return forfeit ? undefined : t('online.gone');
    if (own?.isReady) return t('online.rematchAsked');
    return other?.isReady ? t('online.rematchOffered') : undefined;
  }

  function leave(): void {
    focus();
    client.leave();
  }

  return (
    <>
      <Tally title={title} wins={wins} />
      {forfeit && (
        <div className="kostky-note">
          {t(`online.foul.${forfeit.foul}`, { name: isolated(names[forfeit.player]) })}
        </div>
      )}
      {rounds.length > 0 && <MatchFigures names={names} rounds={rounds} record={record} first={first} />}
      <div className="kostky-room-note" role="status">
        {rematchNote()}
      </div>
      <div className="kostky-row">
        {own && !isAlone && (
          <MainButton aria-pressed={own.isReady} onClick={() => client.setReady(!own.isReady)}>
            {versus.t('versus.rematch')}
          </MainButton>
        )}
        <MainButton isMain={isAlone || !!view.startWith} onClick={leave}>
          {t('online.leave')}
        </MainButton>
        {record && (
          <ReviewSlot
            replay={record}
            player={first}
            names={first ? [names[1], names[0]] : names}
            isOwn={seat !== null}
          />
        )}
      </div>
      {viewerUrl !== undefined && record && (
        <MatchLink href={linkToMatch(matchId ? linkToStored(viewerUrl, matchId) : viewerUrl, record)} />
      )}
    </>
  );
}
