import { SPEEDS, type Playback } from '@kostky/runtime';
import type { CSSProperties, ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages, useTetrisState } from '../../core.ts';
import { IconButton } from '../../core/components/Button.tsx';
import { MINUS_ICON, MOVE_ICONS, PAUSE_ICON, PLAY_ICON, PLUS_ICON } from '../../core/components/icons.ts';
import { useField } from '../../shared/controls/use-field.ts';
import { formatClock } from '../../shared/game/format-clock.ts';
import { noteAt, type ReplayNote } from './notes.ts';
import { VIEWER_WORDS } from './words.ts';

const ICONS = {
  play: PLAY_ICON,
  pause: PAUSE_ICON,
  again: MOVE_ICONS.rotateCcw,
  previous: 'M6 6v12M17 6l-6 6 6 6',
  next: 'M18 6v12M7 6l6 6-6 6',
  slower: MINUS_ICON,
  faster: PLUS_ICON,
};

/** The seek bar has about this many stops, so that it renders seldom in a long game. */
const STOPS = 400;

interface ControlsProps {
  playback: Playback;
  totalMs: number;
  notes?: readonly ReplayNote[];
}

/** It keeps its room between notes, so that the board does not move. */
function Note({ notes }: { notes: readonly ReplayNote[] }): ReactElement {
  const note = useTetrisState(({ elapsedMs }) => noteAt(notes, elapsedMs));
  return (
    <div className="kostky-viewer-note" aria-live="polite">
      {note?.text && <div key={note.atMs}>{note.text}</div>}
    </div>
  );
}

function SeekBar({ playback, totalMs, notes }: ControlsProps): ReactElement {
  const { t } = useTetrisMessages(VIEWER_WORDS);
  const playing = useStore(playback.store, (state) => state.playing);
  const grain = playing ? Math.min(1000, Math.ceil(totalMs / STOPS) || 1) : 1;
  const ms = useTetrisState(({ elapsedMs }) => elapsedMs - (elapsedMs % grain));
  const [time, total] = [formatClock(ms), formatClock(totalMs)];
  const field = useField<HTMLInputElement>(({ valueAsNumber }) => playback.seek(Math.round(valueAsNumber)));

  return (
    <div className="kostky-inline">
      <span className="kostky-figure" translate="no" aria-hidden>
        {/* Figure spaces keep the bar from moving when the minutes gain a digit. */}
        {time.padStart(total.length, '\u2007')}
      </span>
      <div className="kostky-seek">
        {notes?.map(({ atMs }) => (
          <span
            key={atMs}
            className="kostky-seek-mark"
            style={{ '--_k-at': atMs / (totalMs || 1) } as CSSProperties}
          />
        ))}
        <input
          type="range"
          className="kostky-range"
          max={totalMs}
          value={ms}
          aria-label={t('replay.position')}
          aria-valuetext={t('replay.positionText', { time, total })}
          {...field}
        />
      </div>
      <span className="kostky-note" translate="no" aria-hidden>
        {total}
      </span>
    </div>
  );
}

/** The seek bar and the buttons. A button at its limit stays enabled, so that it keeps focus. */
export function Controls(props: ControlsProps): ReactElement {
  const { playback, notes } = props;
  const { playing, ended, speed } = useStore(playback.store);
  const { t, locale } = useTetrisMessages(VIEWER_WORDS);
  const main = playing ? 'pause' : ended ? 'again' : 'play';

  const button = (name: keyof typeof ICONS, onClick: () => void, atLimit = false): ReactElement => (
    <IconButton
      icon={ICONS[name]}
      label={t(`replay.${name}`)}
      className={name === main ? 'kostky-primary kostky-grow' : undefined}
      aria-disabled={atLimit || undefined}
      onClick={onClick}
    />
  );

  return (
    <div className="kostky-viewer-controls">
      <SeekBar {...props} />
      <div className="kostky-inline">
        {button('previous', () => playback.step(-1))}
        {button(main, playback.toggle)}
        {button('next', () => playback.step(1), ended)}
        {button('slower', () => playback.changeSpeed(-1), speed === SPEEDS[0])}
        <span
          className="kostky-figure kostky-speed"
          role="status"
          aria-label={t('replay.speed')}
          translate="no"
        >
          {`${speed.toLocaleString(locale)}×`}
        </span>
        {button('faster', () => playback.changeSpeed(1), speed === SPEEDS.at(-1))}
      </div>
      {!!notes?.length && <Note notes={notes} />}
    </div>
  );
}
