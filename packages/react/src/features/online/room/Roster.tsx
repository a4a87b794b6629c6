import type { ReactElement } from 'react';
import { Button } from '../../../core/components/Button.tsx';
import { hasTeams, seatsIn, TEAMS, useNames, useRoom, useRoomWords, useView } from './context.ts';

export function usePlayers(): number[] {
  const { seats } = useView();
  return seatsIn(seats).filter((seat) => seats[seat]!.plays && seats[seat]!.presence !== 'left');
}

/** Everyone who plays. With `onPick`, each is a button. */
export function Roster({ onPick }: { onPick?: ((seat: number) => void) | undefined }): ReactElement {
  const { t } = useRoomWords();
  const view = useView();
  const own = useRoom(({ seat }) => seat);
  const nameOf = useNames();
  const teamOf = (seat: number): number | undefined => (hasTeams(view) ? view.seats[seat]!.team! : undefined);
  const players = usePlayers().sort((a, b) => (teamOf(a) ?? 0) - (teamOf(b) ?? 0));
  const crowd = players.length > 60 ? 'large' : players.length > 28 ? 'medium' : 'small';

  return (
    <div
      className="kostky-roster"
      role="list"
      aria-label={t('room.playersTitle')}
      data-crowd={crowd}
      tabIndex={onPick ? undefined : 0}
    >
      {players.map((seat) => {
        const { presence, strength } = view.seats[seat]!;
        const team = teamOf(seat);
        const notes = [
          team !== undefined && t(TEAMS[team]!),
          presence === 'dropped' && t('room.away'),
        ].filter(Boolean);
        const content = (
          <>
            <bdi>{nameOf(seat)}</bdi>
            {strength && <span className="kostky-strength">★{strength}</span>}
            {notes.length > 0 && <span className="kostky-unseen">{notes.join(', ')}</span>}
          </>
        );
        return (
          <div
            key={seat}
            role="listitem"
            className="kostky-name"
            data-team={team}
            data-presence={presence}
            data-own={seat === own || undefined}
          >
            {onPick ? <Button onClick={() => onPick(seat)}>{content}</Button> : content}
          </div>
        );
      })}
    </div>
  );
}
