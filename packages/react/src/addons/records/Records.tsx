import { useEffect, useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisState } from '../../core.ts';
import { gameOptions } from '../../engine.ts';
import { AddonButton } from '../AddonButton.tsx';
import { Icon } from '../Icon.tsx';
import { kindOf, RANKED_BY } from '../game-kind.ts';
import { OverlayAlert } from '../OverlayAlert.tsx';
import { revealBoard } from '../page.ts';
import { bestOf } from './ranking.ts';
import { RecordsDialog } from './RecordsDialog.tsx';
import { useArchive } from './use-archive.ts';
import { formatResult, useRecordsWords } from './words.ts';

/** The props of `Records`. */
export interface RecordsProps {
  /**
   * Shows only the best result, as one line of text. Games are stored all the same.
   * @default false
   */
  quiet?: boolean;
}

const CUP = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.5 5M17 6h3.5c0 3-1 5-3.5 5M12 15v5M8 20h8';

const BADGE: CSSProperties = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 8,
  padding: '10px 0',
  background:
    'radial-gradient(closest-side, color-mix(in srgb, var(--_k-accent) 30%, transparent), transparent)',
  color: 'var(--_k-highlight)',
  fontSize: 'clamp(15px, 8cqw, 22px)',
  fontWeight: 700,
};

/** The result stands under its name however long it is, and the icon stays beside them. */
const TWO_LINES: CSSProperties = { width: 'min-content', textAlign: 'start' };

function NewRecord(): ReactElement {
  const text = useRecordsWords().t('records.new');
  const badge = useMemo(
    () => (
      <div style={BADGE}>
        <Icon path={CUP} />
        {text}
      </div>
    ),
    [text],
  );
  return <OverlayAlert>{badge}</OverlayAlert>;
}

/**
 * Keeps the player's games: the best ten of each rule set and mode, the recent ones, their replays, and a file
 * to move them to another device. It needs `Saves` beside it, and stores under its key.
 */
export function Records({ quiet = false }: RecordsProps): ReactElement {
  const { archive, entries, unreadable, record } = useArchive();
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const translator = useRecordsWords();
  const { t } = translator;
  const current = useTetrisState((state) => kindOf(gameOptions(state)));
  const [dialog, setDialog] = useState<'closed' | 'open' | 'leftForGame'>('closed');
  const best = bestOf(entries, current)[0];
  const result = best && formatResult(best, translator);

  // Nothing outside a modal dialog can take focus until it has gone.
  useEffect(() => {
    if (dialog !== 'leftForGame') return;
    controls.focus();
    revealBoard(addon);
  }, [addon, controls, dialog]);

  if (quiet) {
    return (
      <div className="kostky-note">
        {t(RANKED_BY[current.mode] === 'time' ? 'records.bestTime' : 'records.bestScore')}:{' '}
        <span className="kostky-figure">{result ?? '–'}</span>
      </div>
    );
  }

  return (
    <>
      <AddonButton icon={CUP} aria-haspopup="dialog" onClick={() => setDialog('open')}>
        {result ? <span style={TWO_LINES}>{t('records.button', { result })}</span> : t('records.title')}
      </AddonButton>
      {record && <NewRecord />}
      {dialog === 'open' && archive && (
        <RecordsDialog
          {...{ archive, entries, unreadable, current }}
          onClose={() => setDialog('closed')}
          onResumed={() => setDialog('leftForGame')}
        />
      )}
    </>
  );
}
