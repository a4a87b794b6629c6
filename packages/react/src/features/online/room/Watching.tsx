// A round as those see it who do not play in it: every board, or one of their choice.
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '../../../core/components/Button.tsx';
import { LEFT_ICON, RIGHT_ICON } from '../../../core/components/icons.ts';
import { useTouchScreen } from '../../../core/hooks/use-touch-screen.ts';
import { Select } from '../../../shared/controls/Select.tsx';
import { seatsIn, useNames, useRoom, useRoomWords, useView } from './context.ts';
import { livingIn } from './figures.ts';
import { RoomField } from './RoomField.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { Wall } from './wall/Wall.tsx';

/** More boards than this are too small on a phone. */
const MOST_ON_A_PHONE = 20;

function OneGame({ seat, onPick }: { seat: number; onPick: (seat: number | null) => void }): ReactElement {
  const { t } = useRoomWords();
  const view = useView();
  const nameOf = useNames();
  const seats = seatsIn(view.entrants).filter((other) => other === seat || !view.entrants[other]!.place);
  const index = seats.indexOf(seat);
  const step = (by: number): void => onPick(seats.at((index + by) % seats.length)!);

  return (
    <div className="kostky-watching">
      <RoomField seat={seat} />
      <div className="kostky-inline">
        <IconButton icon={LEFT_ICON} label={t('room.previous')} onClick={() => step(-1)} />
        <Select
          label={t('room.watched')}
          choices={seats.map((other) => nameOf(other))}
          index={index}
          onChange={(at) => onPick(seats[at]!)}
        />
        <IconButton icon={RIGHT_ICON} label={t('room.following')} onClick={() => step(1)} />
        <Button onClick={() => onPick(null)}>{t('room.everyone')}</Button>
      </div>
    </div>
  );
}

export function Watching(): ReactElement {
  const view = useView();
  const teamOf = (seat: number): number => view.entrants[seat]!.team ?? 0;
  const seats = seatsIn(view.entrants).sort((a, b) => teamOf(a) - teamOf(b));
  const plays = useRoom(({ seat }) => !!view.seats[seat!]?.plays);
  const isOnPhone = useTouchScreen() && plays;
  const [picked, setPicked] = useState(
    isOnPhone && seats.length > MOST_ON_A_PHONE ? (livingIn(view)[0] ?? null) : null,
  );
  if (picked !== null) return <OneGame seat={picked} onPick={setPicked} />;

  return (
    <div className="kostky-overview kostky-stage-text">
      <Wall seats={seats} onPick={setPicked} />
      <Scoreboard />
    </div>
  );
}
