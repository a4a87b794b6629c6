// The room before a round: how to join, what comes next, and who is there.
import { useState, type ReactElement } from 'react';
import { KeyHelp } from '../../../shared/controls/KeyHelp.tsx';
import { hasTeams, TEAMS, useIsHost, useRoom, useRoomWords, useView, type RoomWords } from './context.ts';
import { PlayerDialog } from './host/PlayerDialog.tsx';
import { SetupBar } from './host/SetupBar.tsx';
import { StartButton } from './host/StartButton.tsx';
import { JoinPanel } from './JoinPanel.tsx';
import { Roster, usePlayers } from './Roster.tsx';

function useLead({ t }: RoomWords): string {
  const view = useView();
  const { format, goal } = view.setup;
  if (format === 'race' && !view.startWith) return `${t(`room.goal.${goal}`)}. ${t('room.lead.race')}`;
  return t(hasTeams(view) ? 'room.lead.teams' : `room.lead.${format}`);
}

export function Gathering(): ReactElement {
  const words = useRoomWords();
  const { t } = words;
  const view = useView();
  const isHost = useIsHost();
  const own = useRoom(({ seat }) => view.seats[seat!]);
  const players = usePlayers();
  const lead = useLead(words);
  const [picked, setPicked] = useState<number>();

  return (
    <div className="kostky-gathering kostky-stage-text" data-guest={(own && !isHost) || undefined}>
      <JoinPanel />
      <div className="kostky-gathering-main">
        <div>
          <div className="kostky-label">{t('room.next')}</div>
          <div className="kostky-headline" role="heading" aria-level={2}>
            {t(`room.format.${view.setup.format}`)}
          </div>
          <div className="kostky-lead">{lead}</div>
        </div>
        <div className="kostky-head-count" role="status">
          {t('room.players', { count: players.length })}
          {own?.plays && hasTeams(view) && (
            <span data-team={own.team}>{t('room.yourTeam', { team: t(TEAMS[own.team!]!) })}</span>
          )}
        </div>
        <Roster onPick={isHost ? setPicked : undefined} />
        {own?.plays && !isHost && <KeyHelp />}
        {isHost && <SetupBar />}
        <StartButton label={t('room.start')} />
      </div>
      {isHost && picked !== undefined && <PlayerDialog seat={picked} onClose={() => setPicked(undefined)} />}
    </div>
  );
}
