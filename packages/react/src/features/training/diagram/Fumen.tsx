import { useMemo, useState, type ReactElement } from 'react';
import { useTetrisMessages } from '../../../core.ts';
import { readFumen, type FumenPage } from '../../../fumen.ts';
import { ROWS } from '../../../shared/game/stack.ts';
import { Picture } from '../parts/Picture.tsx';
import { PieceRow } from '../parts/PieceRow.tsx';
import type { Exercise, PracticeProps } from '../position/Game.tsx';
import { Pager } from '../position/Pager.tsx';
import { PlayButtons } from '../position/PlayButtons.tsx';
import { padRows, positionOf, rowsWithPiece, withoutSky } from '../position/position.ts';
import { Practice } from '../position/Practice.tsx';
import { Refusal } from '../position/Refusal.tsx';
import { FUMEN_WORDS } from '../position/words.ts';

/** The props of `Fumen`. */
export interface FumenProps extends PracticeProps {
  /** A fumen, or a link or a message that has one. A bad one is explained in place of the diagram. */
  fumen: string;
  /**
   * Adds the buttons that play on from a page, or build its coloured cells.
   * @default false
   */
  playable?: boolean;
}

const LEAST_ROWS = 4;

interface DiagramProps {
  pages: FumenPage[];
  index: number;
  onTurn: (index: number) => void;
  play: ((exercise: Exercise) => void) | undefined;
}

function Diagram({ pages, index, onTurn, play }: DiagramProps): ReactElement {
  const { t } = useTetrisMessages(FUMEN_WORDS);
  // One height for all pages, so that the buttons stay under the pointer.
  const height = useMemo(() => {
    const highest = Math.max(...pages.map((page) => withoutSky(rowsWithPiece(page)).length));
    return highest < ROWS ? Math.max(LEAST_ROWS, highest + 1) : highest;
  }, [pages]);
  const page = pages[index]!;
  const position = useMemo(() => positionOf(page), [page]);
  const { queue, hold, comment } = position;
  const rows = rowsWithPiece(page);
  const stack = withoutSky(rows).join(' / ');

  return (
    <div className="kostky-list kostky-diagram">
      <Picture
        rows={padRows(rows, height).slice(-height)}
        label={stack ? t('fumen.picture', { rows: stack }) : t('fumen.emptyPicture')}
      />
      {pages.length > 1 && <Pager index={index} count={pages.length} onTurn={onTurn} />}
      {hold && <PieceRow label={t('arenaHeld')} types={hold} />}
      {queue && <PieceRow label={t('arenaNext')} types={queue} />}
      {comment && <div className="kostky-note kostky-comment">{comment}</div>}
      {play && <PlayButtons position={position} play={play} />}
    </div>
  );
}

/** Shows a fumen as a diagram, with its pages and comments. It stands alone, and renders on a server. */
export function Fumen({ fumen, playable = false, className = '', ...props }: FumenProps): ReactElement {
  const read = useMemo(() => readFumen(fumen), [fumen]);
  const [turned, setTurned] = useState({ fumen, index: 0 });
  const index = turned.fumen === fumen ? turned.index : 0;
  const onTurn = (to: number): void => setTurned({ fumen, index: to });

  return (
    <Practice
      key={fumen}
      {...props}
      className={`kostky-fumen ${className}`.trim()}
      show={(play) =>
        read.ok ? (
          <Diagram pages={read.value} index={index} onTurn={onTurn} play={playable ? play : undefined} />
        ) : (
          <Refusal reason={read.reason} />
        )
      }
    />
  );
}
