import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { KeyHelp } from '../../../shared/controls/KeyHelp.tsx';
import { describeSteps } from './describe.ts';
import { isFailure, type TrainerState } from './state.ts';
import type { Trainer } from './trainer.ts';
import { useTrainerWords, type TrainerWords } from './use-words.ts';

export interface NoticeProps {
  trainer: Trainer;
  /** The label of the button that goes on from a solved position. */
  nextLabel: string;
  /** Whether the browser refuses to store the progress. */
  isBlocked: boolean;
  /** Shown under the buttons, while there are some. */
  children?: ReactNode;
}

function noteFor({ phase, hint, assisted }: TrainerState, words: TrainerWords): string {
  if (hint === 'none' && phase === 'shown') return words.t('puzzle.unsolvable');
  if (hint) return typeof hint === 'string' ? words.t(`puzzle.${hint}`) : describeSteps(hint.steps, words);
  if (phase === 'showing') return words.t('puzzle.showing');
  return phase === 'solved' && assisted ? words.t('puzzle.assisted') : '';
}

/** Shows at the top of the board, above the stack: a hint during play, and otherwise the buttons to go on. */
export function Notice({ trainer, nextLabel, isBlocked, children }: NoticeProps): ReactElement {
  const words = useTrainerWords();
  const { t } = words;
  const controls = useTetrisControls();
  const state = useStore(trainer.store);
  const { position, phase } = state;
  const stands = !!position && phase !== 'playing' && phase !== 'showing';
  const note = noteFor(state, words);
  const title = stands && phase !== 'ready' && !state.hint && t(`puzzle.${phase}`);
  const kind = !stands
    ? note
      ? 'kostky-tip'
      : ''
    : `kostky-call ${phase === 'solved' ? 'kostky-solved' : ''}`;

  function takeBack(): void {
    controls.focus();
    trainer.takeBack();
  }

  return (
    <div className={`kostky-word ${kind}`.trim()}>
      <div role="status">
        {title && (
          <div className="kostky-verdict" key={title}>
            {title}
          </div>
        )}
        {note && <div key={note}>{note}</div>}
      </div>
      {stands && (
        <>
          <Button key={phase} className="kostky-primary" onClick={controls.start}>
            {phase === 'ready' ? t('start') : phase === 'solved' ? nextLabel : t('puzzle.tryAgain')}
          </Button>
          {isFailure(phase) && <Button onClick={takeBack}>{t('puzzle.takePieceBack')}</Button>}
          {children}
          {phase === 'ready' && <KeyHelp />}
          {isBlocked && <div className="kostky-minor">{t('puzzle.blocked')}</div>}
        </>
      )}
    </div>
  );
}
