import { useEffect, type ReactElement, type ReactNode } from 'react';
import {
  Board,
  Feats,
  HoldPreview,
  NextPreview,
  Overlay,
  StatsPanel,
  useTetrisState,
} from '../../../core.ts';
import { Timer } from '../../../core/components/figures.tsx';
import { classNames } from '../../../core/components/part.ts';
import { gameOptions } from '../../../engine.ts';
import { useEffects } from '../../effects/Effects.tsx';
import { AttackCaption } from '../../versus/screen/Field.tsx';
import { Meter } from '../../versus/screen/Meter.tsx';
import { useClient, useNames, useRoomWords, useView } from './context.ts';

/** One game of a race or a battle, as large as in the arena: the player's own, or one that they watch. */
export function RoomField({ seat, children }: { seat: number; children?: ReactNode }): ReactElement {
  const { t } = useRoomWords();
  const client = useClient();
  const place = useView().entrants[seat]?.place;
  const [isTall, isBattle] = useTetrisState((game) => [
    gameOptions(game).rules.hiddenRows,
    !!gameOptions(game).versus,
  ]);
  const [countsIn, hasToppedOut] = useTetrisState(({ outcome }, { countdown }) => [
    !!countdown,
    outcome === 'topOut',
  ]);
  useEffects();
  useEffect(() => client.attach([seat]), [client, seat]);

  return (
    <div className="kostky-pit kostky-room-pit" role="group" aria-label={useNames()(seat)}>
      <div
        className={classNames('kostky-playfield', isTall && 'kostky-tall', hasToppedOut && 'kostky-beaten')}
      >
        <HoldPreview variant="arena" />
        <Feats variant="arena" />
        <AttackCaption />
        <Board variant="arena" />
        {isBattle && <Meter />}
        <NextPreview variant="arena" />
        {isBattle ? (
          <div className="kostky-flanks kostky-battle-clock">
            <div>
              <div>
                <div className="kostky-label">{t('time')}</div>
                <Timer precise={false} />
              </div>
            </div>
          </div>
        ) : (
          <StatsPanel variant="arena" />
        )}
        {children}
        {countsIn && <Overlay variant="arena" />}
        {place && (
          <div className="kostky-final-place" role="status">
            {t('room.rank', { place })}
          </div>
        )}
      </div>
    </div>
  );
}
