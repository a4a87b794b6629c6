import { memo, useEffect, useMemo, useRef, type ReactElement, type RefObject } from 'react';
import { useTetrisPreferences } from '../../../../core.ts';
import { Surface } from '../../../../core/components/Surface.tsx';
import { flyAttack } from '../../../versus/screen/flight.ts';
import { useClient, useNames, useRoom, useRoomWords, useView } from '../context.ts';
import { wallPainter } from './painter.ts';

/** More cells in the air than this would hide the boards. */
const MOST_IN_FLIGHT = 40;

interface TileProps {
  seat: number;
  name: string;
  place: string | undefined;
  team: number | undefined;
  isDone: boolean;
  isOwn: boolean;
  onPick: ((seat: number) => void) | undefined;
}

const Tile = /* @__PURE__ */ memo(function Tile({
  seat,
  name,
  place,
  team,
  isDone,
  isOwn,
  onPick,
}: TileProps): ReactElement {
  const Element = onPick ? 'button' : 'div';
  return (
    <Element
      className="kostky-wall-tile"
      {...(onPick && { type: 'button', onClick: () => onPick(seat) })}
      data-seat={seat}
      data-team={team}
      data-done={isDone || undefined}
      data-own={isOwn || undefined}
    >
      <span className="kostky-wall-place">{place}</span>
      <bdi>{name}</bdi>
    </Element>
  );
});

/** Shows each attack as cells that fly from board to board. */
function useFlights(wall: RefObject<HTMLElement | null>): void {
  const client = useClient();
  const { effects } = useTetrisPreferences().preferences;

  useEffect(() => {
    if (effects === 0) return;
    return client.listen((message) => {
      if (message.type !== 'attack' || !wall.current) return;
      const sky = wall.current.querySelector('.kostky-flights')!;
      const [board, meter] = [message.from, message.to].map((seat) =>
        wall.current!.querySelector(`[data-seat="${seat}"]`),
      );
      if (!board || !meter || sky.childElementCount > MOST_IN_FLIGHT) return;
      flyAttack({ sky, board, meter, row: 10, waiting: 0, rows: message.rows });
    });
  }, [client, effects, wall]);
}

interface WallProps {
  seats: readonly number[];
  inPairs?: boolean;
  /** Those who are out with no place yet. */
  beaten?: readonly number[];
  onPick?: (seat: number) => void;
}

/** Every board, as large as they all fit. */
export function Wall({ seats, inPairs, beaten, onPick }: WallProps): ReactElement {
  const { t } = useRoomWords();
  const { games } = useClient();
  const { entrants, setup } = useView();
  const own = useRoom(({ seat }) => seat);
  const nameOf = useNames();
  const wall = useRef<HTMLDivElement>(null);
  const tiles = useRef<HTMLDivElement>(null);
  const list = JSON.stringify(seats);
  const painter = useMemo(
    () => wallPainter(games, JSON.parse(list), inPairs ? 2 : 1, () => tiles.current!),
    [games, inPairs, list],
  );
  useFlights(wall);

  return (
    <div ref={wall} className="kostky-wall" data-format={setup.format}>
      <Surface painter={painter} />
      <div ref={tiles} className="kostky-wall-tiles" role="group" aria-label={t('room.everyone')}>
        {seats.map((seat) => {
          const { place, team } = entrants[seat] ?? {};
          return (
            <Tile
              key={seat}
              {...{ seat, onPick, team: team ?? undefined }}
              name={nameOf(seat)}
              place={place ? t('room.rank', { place }) : undefined}
              isDone={!!place || !!beaten?.includes(seat)}
              isOwn={seat === own}
            />
          );
        })}
      </div>
      <div className="kostky-flights" />
    </div>
  );
}
