import type { ReactElement } from 'react';
import { useTetrisMessages, useTetrisState } from '../../core.ts';
import { Icon } from '../Icon.tsx';
import { SPEEDS, type Playback, type Transport } from './playback.ts';
import { VIEWER_WORDS } from './words.ts';

const ICONS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  again: 'M5 14a7 7 0 1 0 1-6M5 3v6h6',
  previous: 'M6 6v12M17 6l-6 6 6 6',
  next: 'M18 6v12M7 6l6 6-6 6',
  slower: 'M6 12h12',
  faster: 'M6 12h12M12 6v12',
};

/** The seek bar has about this many stops, so that it renders seldom in a long game. */
const STOPS = 400;

function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

interface ControlsProps {
  playback: Playback;
  transport: Transport;
  totalMs: number;
}

function SeekBar({ playback, transport, totalMs }: ControlsProps): ReactElement {
  const { t } = useTetrisMessages(VIEWER_WORDS);
  const grain = transport.playing ? Math.min(1000, Math.ceil(totalMs / STOPS) || 1) : 1;
  const ms = useTetrisState(({ elapsedMs }) => elapsedMs - (elapsedMs % grain));
  const [time, total] = [formatClock(ms), formatClock(totalMs)];

  return (
    <div style={{ display: 'flex', alignItems: 'center', gap: 10, fontVariantNumeric: 'tabular-nums' }}>
      <span className="kostky-figure" style={{ minWidth: `${total.length - 0.5}ch` }} aria-hidden>
        {time}
      </span>
      <input
        type="range"
        form=""
        max={totalMs}
        value={ms}
        aria-label={t('replay.position')}
        aria-valuetext={t('replay.positionText', { time, total })}
        onChange={(event) => playback.seek(Math.round(event.target.valueAsNumber))}
        style={{
          all: 'revert',
          flex: 1,
          width: 0,
          height: 44,
          margin: 0,
          accentColor: 'var(--_k-highlight)',
          cursor: 'pointer',
        }}
      />
      <span className="kostky-note" aria-hidden>
        {total}
      </span>
    </div>
  );
}

/** The seek bar and the buttons. A button at its limit stays enabled, so that it keeps focus. */
export function Controls(props: ControlsProps): ReactElement {
  const { playback, transport } = props;
  const { t, locale } = useTetrisMessages(VIEWER_WORDS);
  const main = transport.playing ? 'pause' : transport.ended ? 'again' : 'play';

  const button = (name: keyof typeof ICONS, onClick: () => void, spent = false): ReactElement => (
    <button
      type="button"
      className={name === main ? 'kostky-button kostky-primary' : 'kostky-button'}
      style={{ flex: name === main ? 1 : 'none', padding: 0, opacity: spent ? 0.5 : 1 }}
      aria-label={t(`replay.${name}`)}
      aria-disabled={spent || undefined}
      title={t(`replay.${name}`)}
      onClick={onClick}
    >
      <Icon path={ICONS[name]} />
    </button>
  );

  return (
    <div style={{ gridArea: 'controls' }}>
      <SeekBar {...props} />
      <div style={{ display: 'flex', alignItems: 'center', gap: 5 }}>
        {button('previous', () => playback.step(-1))}
        {button(main, playback.toggle)}
        {button('next', () => playback.step(1), transport.ended)}
        <span />
        {button('slower', () => playback.changeSpeed(-1), transport.speed === SPEEDS[0])}
        <span
          className="kostky-figure"
          role="status"
          aria-label={t('replay.speed')}
          style={{ flex: '0 0 42px', textAlign: 'center' }}
        >
          {transport.speed.toLocaleString(locale)}×
        </span>
        {button('faster', () => playback.changeSpeed(1), transport.speed === SPEEDS.at(-1))}
      </div>
    </div>
  );
}
