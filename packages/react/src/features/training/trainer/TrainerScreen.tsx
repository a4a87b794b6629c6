import { cleanUpAll } from '@kostky/runtime';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  Board,
  Feats,
  HoldPreview,
  KeyList,
  NextPreview,
  Overlay,
  TouchPad,
  useTetrisAddon,
  useTetrisControls,
  useTetrisState,
} from '../../../core.ts';
import { HINT_ICON, PAUSE_ICON, TAKE_BACK_ICON } from '../../../core/components/icons.ts';
import { nextPieces } from '../../../engine.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import { useKey } from '../../../shared/controls/use-key.ts';
import { KeyHelp } from '../../../shared/controls/KeyHelp.tsx';
import { describeGoal } from './describe.ts';
import { swallowLateKeys } from './late-keys.ts';
import { Notice, type NoticeProps } from './Notice.tsx';
import { paintGuides } from './paint-guides.ts';
import { piecesToCome } from './position.ts';
import { canTakeBack } from './state.ts';
import type { Trainer } from './trainer.ts';
import { useTrainerWords } from './use-words.ts';

const ICONS = {
  takeBack: TAKE_BACK_ICON,
  retry: 'M19 12a7 7 0 1 1-2.3-5.2M18 3v5h-5',
  hint: HINT_ICON,
  solution: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 11v2',
  pause: PAUSE_ICON,
};

/** The game deals more pieces after a puzzle's last piece. Those pieces are covered. */
function Pieces({ trainer }: { trainer: Trainer }): ReactElement {
  const { t } = useTrainerWords();
  const { position, phase } = useStore(trainer.store);
  const isOn = position && (phase === 'ready' || phase === 'playing' || phase === 'showing');
  const [count, next] = useTetrisState((state): [number, string] => [
    isOn ? piecesToCome(position, state) : -1,
    nextPieces(state).join(''),
  ]);
  const shown = [...next].slice(0, Math.max(0, count));
  const more = count - shown.length;

  return (
    <>
      <HoldPreview variant="arena" className={count < 0 ? 'kostky-covered' : undefined} />
      <NextPreview
        variant="arena"
        className={`kostky-first-${shown.length}${more > 0 ? ' kostky-has-more' : ''}`}
        style={{ counterReset: `more ${more}` }}
        aria-hidden
      />
      <div className="kostky-unseen">{t('puzzle.toCome', { pieces: shown.join(', ') || '–' })}</div>
    </>
  );
}

function Commands({ trainer, children }: { trainer: Trainer; children: ReactNode }): ReactElement {
  const { t } = useTrainerWords();
  const controls = useTetrisControls();
  const phase = useStore(trainer.store, (state) => state.phase);
  useKey(['u', 'Backspace'], t('puzzle.takeBack'), trainer.takeBack);
  useKey(['h'], t('puzzle.hint'), trainer.hint);

  const button = (
    name: Exclude<keyof typeof ICONS, 'pause'>,
    command: () => void,
    isOff = false,
  ): ReactElement => (
    <AddonButton
      icon={ICONS[name]}
      aria-disabled={isOff || undefined}
      onClick={() => {
        // The player plays on, also one who came by Tab.
        controls.focus();
        command();
      }}
    >
      {t(`puzzle.${name}`)}
    </AddonButton>
  );

  return (
    <div className="kostky-commands">
      {children}
      {button('takeBack', trainer.takeBack, !canTakeBack(phase))}
      {button('retry', trainer.retry)}
      {button('hint', trainer.hint, phase !== 'ready' && !canTakeBack(phase))}
      {button('solution', trainer.showSolution)}
      <AddonButton className="kostky-rest-button" icon={ICONS.pause} onClick={controls.pause}>
        {t('pause')}
      </AddonButton>
    </div>
  );
}

interface TrainerScreenProps extends NoticeProps {
  title: string;
  /** Shown where there is room. */
  lesson?: string;
  /** One more button. */
  command?: ReactNode;
}

/** The board of a puzzle or a drill, and all round it. */
export function TrainerScreen({ title, lesson, command, ...notice }: TrainerScreenProps): ReactElement {
  const { trainer } = notice;
  const addon = useTetrisAddon();
  const words = useTrainerWords();
  const goal = useStore(trainer.store, ({ phase, goal, position }) =>
    phase === 'playing' ? goal : position?.goal,
  );
  const isPaused = useTetrisState(({ status }, { driver }) => status === 'paused' && driver === 'player');
  const goalText = goal ? describeGoal(goal, words) : '';

  useEffect(() => {
    return cleanUpAll(
      addon.addLayer((context, state, colors) =>
        paintGuides(context, trainer.store.getState(), state, colors),
      ),
      trainer.store.subscribe(addon.redraw),
      swallowLateKeys(addon, trainer),
    );
  }, [addon, trainer]);

  return (
    <>
      <div className="kostky-brief">
        <div aria-live="polite" aria-atomic>
          <div className="kostky-label" key={title}>
            {title}
          </div>
          <div className="kostky-aim" key={goalText}>
            {goalText}
          </div>
        </div>
        {lesson && (
          <div className="kostky-lesson" key={lesson}>
            {lesson}
          </div>
        )}
      </div>
      <div className="kostky-pit">
        <div className="kostky-playfield kostky-tall">
          <Pieces trainer={trainer} />
          <Feats variant="arena" />
          <Board variant="arena" />
          <Notice {...notice} />
          {isPaused && (
            <Overlay variant="arena">
              <KeyHelp />
            </Overlay>
          )}
        </div>
      </div>
      <Commands trainer={trainer}>{command}</Commands>
      <KeyList />
      <TouchPad variant="arena" />
    </>
  );
}
