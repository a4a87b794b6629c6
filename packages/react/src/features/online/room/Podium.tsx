// The end of a round: the best three, and the running table.
import type { ResultView, Standing } from '@kostky/protocol';
import { useContext, type ReactElement } from 'react';
import { Button } from '../../../core/components/Button.tsx';
import { ReviewSlot } from '../../../shared/game/review-slot.tsx';
import { linkToStored } from '../../versus/viewer/link.ts';
import { useVersusWords } from '../../versus/use-words.ts';
import { isolated } from '../screen/status.tsx';
import {
  RoomContext,
  TEAMS,
  useClient,
  useIsHost,
  useNames,
  useRoom,
  useRoomWords,
  useView,
} from './context.ts';
import { describeFigures } from './figures.ts';
import { StartButton } from './host/StartButton.tsx';
import { TableButton } from './host/TableButton.tsx';
import { JoinPanel } from './JoinPanel.tsx';
import { tableOf } from './table.ts';

function Step({ standing }: { standing: Standing }): ReactElement {
  const words = useRoomWords();
  const { seat, place, name, team } = standing;
  return (
    <div className="kostky-podium-step" role="listitem" data-place={place} data-team={team ?? undefined}>
      <bdi>{useNames()(seat, name)}</bdi>
      <div className="kostky-lead">{describeFigures(standing, words)}</div>
      <div className="kostky-podium-block">{words.formatNumber(place)}</div>
    </div>
  );
}

function Table({ result }: { result: ResultView }): ReactElement {
  const words = useRoomWords();
  const { t, formatNumber } = words;
  const view = useView();
  const own = useRoom(({ seat }) => seat);
  const nameOf = useNames();

  return (
    <div className="kostky-running-table" tabIndex={0} role="region" aria-label={t('room.table')}>
      <table>
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              {t('room.table')}
            </th>
            <th scope="col">{t('room.thisRound')}</th>
            <th scope="col">{t('room.points')}</th>
          </tr>
        </thead>
        <tbody>
          {tableOf(view).map(({ seat, rank, points }) => {
            const standing = result.standings.find((other) => other.seat === seat);
            return (
              <tr key={seat} data-own={seat === own || undefined}>
                <td>{t('room.rank', { place: rank })}</td>
                <th scope="row">
                  <bdi>{nameOf(seat)}</bdi>
                </th>
                <td>{standing && `+${formatNumber(standing.points)}`}</td>
                <td>{formatNumber(points)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function Podium({ result }: { result: ResultView }): ReactElement {
  const { t } = useRoomWords();
  const versus = useVersusWords();
  const { viewerUrl } = useContext(RoomContext);
  const { send, ownReplay } = useClient();
  const { matchId, startWith } = useView();
  const isHost = useIsHost();
  const position = useRoom(({ seat }) => result.standings.findIndex((standing) => standing.seat === seat));
  const own = result.standings[position];
  const replay = own && ownReplay();
  const { seat, name, team } = result.standings[0]!;
  const winner = useNames()(seat, name);

  return (
    <div className="kostky-podium-screen kostky-stage-text">
      <div className="kostky-podium-main">
        <div role="status">
          <div className="kostky-label">{t(`room.format.${result.format}`)}</div>
          <div className="kostky-headline" role="heading" aria-level={2}>
            {team === null
              ? versus.t('versus.winner', { name: isolated(winner) })
              : t('room.teamWins', { team: t(TEAMS[team]!) })}
          </div>
          {own && (
            <div className="kostky-lead">
              {t('room.yourResult', { place: own.place, total: result.standings.length })}
            </div>
          )}
        </div>
        <div className="kostky-podium" role="list">
          {result.standings.slice(0, 3).map((standing) => (
            <Step key={standing.seat} standing={standing} />
          ))}
        </div>
      </div>
      <Table result={result} />
      <div className="kostky-podium-actions">
        <StartButton label={t('room.again')} />
        {isHost && <Button onClick={() => send({ type: 'lobby' })}>{t('room.change')}</Button>}
        {isHost && <TableButton />}
        {replay && <ReviewSlot replay={replay} isOwn />}
        {viewerUrl !== undefined && matchId && (
          <a
            className="kostky-button"
            href={linkToStored(viewerUrl, matchId, position)}
            target="_blank"
            rel="noreferrer"
          >
            {versus.t('versus.watch')}
          </a>
        )}
      </div>
      {!startWith && <JoinPanel isSmall />}
    </div>
  );
}
