import { pieceCells } from '@kostky/rules/internal';
import { cleanUpAll } from '@kostky/runtime';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  Board,
  HoldPreview,
  KeyList,
  NextPreview,
  Overlay,
  TouchPad,
  useTetrisAddon,
  useTetrisControls,
  useTetrisState,
  type Palette,
} from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { HINT_ICON, PAUSE_ICON } from '../../../core/components/icons.ts';
import { incomingRows } from '../../../engine.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import { paintOutline } from '../../hint/outline.ts';
import { swallowLateKeys } from '../../training/trainer/late-keys.ts';
import { describeFault, describePlace } from '../parts/explain.ts';
import { useCoachWords } from '../parts/use-words.ts';
import { isSolved, type Attempt, type AttemptState } from './attempt.ts';

function paintMarks(context: CanvasRenderingContext2D, state: AttemptState, colors: Palette): void {
  const { exercise, phase, showsAnswer, advice } = state;
  if (showsAnswer && phase === 'playing') paintOutline(context, pieceCells(exercise!.better), colors.text);
  context.fillStyle = colors.Z;
  for (const { x, y } of advice?.reason.cells ?? []) {
    context.beginPath();
    context.arc(x + 0.5, y + 0.5, 0.17, 0, 2 * Math.PI);
    context.fill();
  }
}

interface NoticeProps {
  attempt: Attempt;
  /** The label of the button that goes on from a solved exercise. */
  nextLabel: string;
  /** Stands on the board while there is no exercise. */
  idle?: ReactNode;
}

function Notice({ attempt, nextLabel, idle }: NoticeProps): ReactElement {
  const words = useCoachWords();
  const { t } = words;
  const controls = useTetrisControls();
  const { exercise, phase, advice, showsAnswer } = useStore(attempt.store);
  const isGraded = phase !== 'idle' && phase !== 'playing' && phase !== 'checking';
  const isGuided = phase === 'playing' && showsAnswer;
  const stands = isGraded || (phase === 'idle' && !!idle);
  const kind = stands
    ? `kostky-call${isSolved(phase) ? ' kostky-solved' : ''}`
    : isGuided
      ? 'kostky-tip'
      : '';

  return (
    <div className={`kostky-word ${kind}`.trim()}>
      <div role="status">
        {isGraded && (
          <div className="kostky-verdict" key={phase}>
            {t(`retry.${phase}`)}
          </div>
        )}
        {advice && <div>{describeFault(advice, words)}</div>}
        {isGuided && exercise && (
          <div>
            {exercise.holds && <div>{t('review.fix.hold', { piece: exercise.better.type })}</div>}
            <div>{t('retry.outlined')}</div>
            <div className="kostky-unseen">
              {describePlace(t('review.betterMove'), exercise.better, words)}
            </div>
          </div>
        )}
      </div>
      {isGraded && (
        <Button key={phase} className="kostky-primary" onClick={controls.start}>
          {isSolved(phase) ? nextLabel : t('review.retry')}
        </Button>
      )}
      {phase === 'idle' && idle}
    </div>
  );
}

interface ExerciseScreenProps extends NoticeProps {
  title: string;
  /** A button that is always there. */
  exit?: ReactNode;
  /** One more button for an open exercise. */
  command?: ReactNode;
}

/** The board of an exercise, and all round it. It goes inside a `TrainerRoot`. */
export function ExerciseScreen({ title, exit, command, ...notice }: ExerciseScreenProps): ReactElement {
  const { attempt } = notice;
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const { t } = useCoachWords();
  const phase = useStore(attempt.store, (state) => state.phase);
  const [isPaused, incoming] = useTetrisState(
    (game) => [game.status === 'paused', incomingRows(game)] as const,
  );
  const isOn = phase === 'playing';
  const aim = phase === 'idle' ? '' : t(phase === 'checking' ? 'retry.checking' : 'retry.task');

  useEffect(
    () =>
      cleanUpAll(
        addon.addLayer((context, _, colors) => paintMarks(context, attempt.store.getState(), colors)),
        attempt.store.subscribe(addon.redraw),
        swallowLateKeys(addon, attempt),
      ),
    [addon, attempt],
  );

  function showAnswer(): void {
    controls.focus();
    attempt.showAnswer();
  }

  return (
    <>
      <div className="kostky-brief">
        <div>
          <div className="kostky-label" aria-live="polite">
            {title}
          </div>
          <div className="kostky-aim">
            {incoming ? `${aim} · ${t('retry.incoming', { count: incoming })}` : aim}
          </div>
        </div>
      </div>
      <div className="kostky-pit">
        <div className="kostky-playfield kostky-tall">
          <HoldPreview variant="arena" className={isOn ? undefined : 'kostky-covered'} />
          <NextPreview variant="arena" className={isOn ? undefined : 'kostky-first-0'} aria-hidden={!isOn} />
          <Board variant="arena" />
          <Notice {...notice} />
          {isPaused && <Overlay variant="arena" />}
        </div>
      </div>
      <div className="kostky-commands kostky-coach-commands">
        {exit}
        {phase !== 'idle' && (
          <>
            {command}
            <AddonButton icon={HINT_ICON} onClick={showAnswer}>
              {t('retry.answer')}
            </AddonButton>
            <AddonButton className="kostky-rest-button" icon={PAUSE_ICON} onClick={controls.pause}>
              {t('pause')}
            </AddonButton>
          </>
        )}
      </div>
      <KeyList />
      <TouchPad variant="arena" />
    </>
  );
}
