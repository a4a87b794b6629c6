import type { ReactElement } from 'react';
import { PLAY_ICON } from '../../../../core/components/icons.ts';
import { MainButton } from '../../screen/MainButton.tsx';
import { isolated } from '../../screen/status.tsx';
import { hasTeams, useClient, useRoom, useRoomWords, useView } from '../context.ts';
import { usePlayers } from '../Roster.tsx';

/** Starts a round, or says what the room is waiting for. */
export function StartButton({ label }: { label: string }): ReactElement | null {
  const { t } = useRoomWords();
  const client = useClient();
  const view = useView();
  const seat = useRoom((state) => state.seat);
  const present = usePlayers().filter((other) => view.seats[other]!.presence !== 'dropped');
  const note = (text: string): ReactElement => <div className="kostky-lead kostky-awaited">{text}</div>;

  if (view.startWith) return view.result ? null : note(t('room.waitsForPlayers', { count: view.startWith }));
  if (seat === null || (seat !== view.host && seat !== view.deputy)) {
    const name = view.seats[(view.deputy ?? view.host)!]?.name;
    return note(name ? t('room.waitsFor', { name: isolated(name) }) : t('room.waitsForHost'));
  }
  if (present.length < 2) return note(t('room.needsTwo'));
  if (hasTeams(view) && new Set(present.map((other) => view.seats[other]!.team)).size < 2)
    return note(t('room.needsTeams'));
  return (
    <MainButton icon={PLAY_ICON} onClick={() => client.send({ type: 'start' })}>
      {label}
    </MainButton>
  );
}
