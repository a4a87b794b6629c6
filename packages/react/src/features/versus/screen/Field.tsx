import { opponentOf, totalAttack } from '@kostky/rules/internal';
import { useRef, useState, type ReactElement } from 'react';
import {
  Board,
  Feats,
  HoldPreview,
  NextPreview,
  Overlay,
  useTetrisEvent,
  useTetrisPreferences,
  useTetrisState,
} from '../../../core.ts';
import { Count, Rate, Speed, Timer } from '../../../core/components/figures.tsx';
import { gameOptions, type Player } from '../../../engine.ts';
import { useEffects } from '../../effects/Effects.tsx';
import { useVersusWords } from '../use-words.ts';
import { flyAttack } from './flight.ts';
import { useMatchGames } from './MatchProvider.tsx';
import { Meter } from './Meter.tsx';

/** What the screen says of one player. */
export interface Standing {
  name: string;
  wins: number;
}

function Figures({ hasClock }: { hasClock: boolean }): ReactElement {
  const { t } = useVersusWords();
  // The games of a race have no attack.
  const attacks = useTetrisState((game) => gameOptions(game).versus);
  return (
    <div className="kostky-flanks">
      <div>
        <div className="kostky-rate">
          <div className="kostky-label">{t(attacks ? 'versus.attackRate' : 'lines')}</div>
          {attacks ? (
            <Rate name="attack" count={totalAttack} perMs={60_000} digits={0} />
          ) : (
            <Count name="lines" />
          )}
        </div>
        <div className="kostky-rate">
          <div className="kostky-label">{t('speed')}</div>
          <Speed />
        </div>
      </div>
      <div>
        {hasClock && (
          <div className="kostky-deciding">
            <div className="kostky-label">{t('time')}</div>
            <Timer precise={false} />
          </div>
        )}
      </div>
    </div>
  );
}

/** Names the worth of each clear for a moment, under the feats. */
export function AttackCaption(): ReactElement {
  const { t } = useVersusWords();
  const [shown, setShown] = useState<{ key: number; sent: number; cancelled: number }>();
  useTetrisEvent('clear', ({ attack }, { pieces }) => {
    if (attack?.sent || attack?.cancelled) setShown({ key: pieces, ...attack });
  });

  return (
    <div className="kostky-feats kostky-attack-caption" aria-hidden>
      {shown && (
        <div key={shown.key}>
          {shown.sent > 0 && <div>{t('versus.attack', { count: shown.sent })}</div>}
          {shown.cancelled > 0 && (
            <div className="kostky-blocked">{t('versus.blocked', { count: shown.cancelled })}</div>
          )}
        </div>
      )}
    </div>
  );
}

function NameAndWins({ name, wins, firstTo }: Standing & { firstTo: number }): ReactElement {
  const { t } = useVersusWords();
  return (
    <div className="kostky-plate">
      <bdi>{name}</bdi>
      <span
        className="kostky-marks"
        role="img"
        aria-label={t('versus.wins', { count: wins, total: firstTo })}
      >
        {Array.from({ length: firstTo }, (_, index) => (
          <span key={index} className={index < wins ? 'kostky-won' : undefined} />
        ))}
      </span>
    </div>
  );
}

interface FieldProps extends Standing {
  player: Player;
  firstTo: number;
}

/** One player's arena, for the nearest provider's game. */
export function Field({ player, ...plate }: FieldProps): ReactElement {
  const { effects } = useTetrisPreferences().preferences;
  const [countsIn, isOver] = useTetrisState(({ status }, { countdown }) => [!!countdown, status === 'over']);
  const board = useRef<HTMLDivElement>(null);
  useEffects(useMatchGames()[opponentOf(player)]);

  useTetrisEvent('clear', ({ attack, rows }) => {
    const sides = board.current?.closest('.kostky-sides');
    if (!sides || !attack?.sent || effects === 0) return;
    const meter = sides.querySelector(`[data-player="${opponentOf(player)}"] .kostky-meter`)!;
    flyAttack({
      sky: sides.querySelector('.kostky-flights')!,
      board: board.current!,
      row: rows[0]!,
      meter,
      waiting: Number(meter.getAttribute('aria-valuenow')),
      rows: attack.sent,
    });
  });

  return (
    <div className="kostky-pit" data-player={player} role="group" aria-label={plate.name}>
      <div className={`kostky-playfield kostky-tall ${isOver ? 'kostky-beaten' : ''}`}>
        <HoldPreview variant="arena" />
        <Feats variant="arena" />
        <AttackCaption />
        <Board variant="arena" ref={board} />
        <Meter />
        <NextPreview variant="arena" />
        <Figures hasClock={player === 0} />
        <NameAndWins {...plate} />
        {countsIn && <Overlay variant="arena" />}
      </div>
    </div>
  );
}
