import { useMemo, useRef, useState, type ReactElement } from 'react';
import { useBrowserLayoutEffect } from '../../addons/use-browser-layout-effect.ts';
import {
  Board,
  Feats,
  HoldPreview,
  NextPreview,
  Overlay,
  useTetrisAddon,
  useTetrisControls,
  useTetrisEvent,
  useTetrisPreferences,
  useTetrisState,
} from '../../core.ts';
import type { Player } from '../../engine.ts';
import { useVersusWords } from '../use-words.ts';
import { flyAttack } from './flight.ts';
import { Meter } from './Meter.tsx';
import { attackOf, attackPerMinute, piecesPerSecond } from './pace.ts';
import { opponentOf, type Seat } from './sides.ts';
import { useQuietStop } from './use-quiet-stop.ts';

/** What the screen says of one player. */
export interface Standing {
  name: string;
  wins: number;
  /** All that the player's clears have been worth in this round. */
  attack: number;
}

function Figures({ attack }: Pick<Standing, 'attack'>): ReactElement {
  const { t, formatNumber } = useVersusWords();
  const { getState } = useTetrisControls();
  // They are worked out on each lock, so that they do not flicker.
  const pieces = useTetrisState((state) => state.pieces);
  const effort = { attack, pieces, elapsedMs: getState().elapsedMs };
  const figure = (stat: string, label: string, text: string): ReactElement => (
    <div>
      <div className="kostky-label">{label}</div>
      <span className="kostky-figure" data-stat={stat} translate="no">
        {text}
      </span>
    </div>
  );

  return (
    <div className="kostky-flanks">
      <div>
        {figure('attack', t('versus.attackRate'), formatNumber(Math.round(attackPerMinute(effort))))}
        {figure('speed', t('speed'), formatNumber(piecesPerSecond(effort), 2))}
      </div>
    </div>
  );
}

/** Names the worth of each clear for a moment, under the feats. */
function AttackCaption(): ReactElement {
  const { t } = useVersusWords();
  const [shown, setShown] = useState<{ key: number; sent: number; cancelled: number }>();
  useTetrisEvent('clear', (event, { pieces }) => {
    if (attackOf(event)) setShown({ key: pieces, ...event.attack! });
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

function Plate({ name, wins, firstTo }: Omit<Standing, 'attack'> & { firstTo: number }): ReactElement {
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
  seat: Seat;
}

/** One player's arena, for the nearest provider's game. */
export function Field({ player, seat, attack, ...plate }: FieldProps): ReactElement {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const { effects } = useTetrisPreferences().preferences;
  const [countsIn, isOver] = useTetrisState(({ status }, { countdown }) => [!!countdown, status === 'over']);
  const board = useRef<HTMLDivElement>(null);
  const side = useMemo(() => ({ addon, controls }), [addon, controls]);

  useBrowserLayoutEffect(() => seat(player, side), [seat, player, side]);
  useQuietStop();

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
        <Figures attack={attack} />
        <Plate {...plate} />
        {countsIn && <Overlay variant="arena" />}
      </div>
    </div>
  );
}
