import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisState } from '../../core.ts';
import { Icon } from '../../core/components/Icon.tsx';
import { gameOptions } from '../../engine.ts';
import { AddonButton } from '../../shared/controls/AddonButton.tsx';
import { OverlayAlert } from '../../shared/controls/OverlayAlert.tsx';
import { kindOf, ranksByTime } from '../../shared/game/game-kind.ts';
import { revealBoard } from '../../shared/game/page.ts';
import { RecordsDialog } from './RecordsDialog.tsx';
import { useRecording } from './use-recording.ts';
import { useBestGame, useLastResult, useRecordsDatabase } from './use-records.ts';
import { formatResult, useRecordsWords } from './use-words.ts';

/** The props of `Records`. */
export interface RecordsProps {
  /**
   * Shows only the best result, as one line of text. Games are stored all the same.
   * @default false
   */
  quiet?: boolean;
  /**
   * The address of your page that gives `location.hash` to a `ReplayViewer`. With it a player can copy a link
   * to any game, and without it the replay as text.
   */
  viewerUrl?: string;
}

const CUP = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.5 5M17 6h3.5c0 3-1 5-3.5 5M12 15v5M8 20h8';

function NewRecord(): ReactElement {
  const text = useRecordsWords().t('records.new');
  const badge = useMemo(
    () => (
      <div className="kostky-inline kostky-new-record">
        <Icon path={CUP} />
        <span>{text}</span>
      </div>
    ),
    [text],
  );
  return <OverlayAlert>{badge}</OverlayAlert>;
}

/**
 * Keeps the player's games: the best ten of each rule set, mode and goal, the recent ones, their replays, and a
 * file to move them to another device. It needs `Saves` beside it, and stores under its key.
 */
export function Records({ quiet = false, viewerUrl }: RecordsProps): ReactElement {
  useRecording();
  if (viewerUrl !== undefined && !(typeof viewerUrl === 'string' && URL.canParse(viewerUrl, 'https://a'))) {
    throw new Error(
      `kostky: <Records viewerUrl> must be an address, such as "/replay/", not ${JSON.stringify(viewerUrl)}.`,
    );
  }
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const translator = useRecordsWords();
  const { t } = translator;
  const database = useRecordsDatabase();
  const current = useTetrisState((state) => kindOf(gameOptions(state)));
  const best = useBestGame(current);
  const isRecord = useLastResult()?.isRecord;
  const [dialog, setDialog] = useState<'closed' | 'open' | 'leftForGame'>('closed');
  const result = best && formatResult(best, translator);

  // Nothing outside a modal dialog can take focus until it has gone.
  useEffect(() => {
    if (dialog !== 'leftForGame') return;
    controls.focus();
    revealBoard(addon);
    setDialog('closed');
  }, [addon, controls, dialog]);

  if (quiet) {
    const label = `${t(ranksByTime(current) ? 'records.bestTime' : 'records.bestScore')}: `;
    // The key brings a new label to a translated page, which no longer has the old text node.
    return (
      <div key={label} className="kostky-note">
        {label}
        <span className="kostky-figure" translate="no">
          {result ?? '–'}
        </span>
      </div>
    );
  }

  return (
    <>
      <AddonButton
        icon={CUP}
        className="kostky-addon kostky-best"
        translate={result ? 'no' : undefined}
        aria-haspopup="dialog"
        onClick={() => setDialog('open')}
      >
        {result ? t('records.button', { result }) : t('records.title')}
      </AddonButton>
      {isRecord && <NewRecord />}
      {dialog === 'open' && database && (
        <RecordsDialog
          {...{ database, current, viewerUrl }}
          onClose={() => setDialog('closed')}
          onResumed={() => setDialog('leftForGame')}
        />
      )}
    </>
  );
}
