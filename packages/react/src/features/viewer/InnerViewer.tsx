import type { ReactElement, ReactNode } from 'react';
import { useTetrisMessages, useTetrisPreferences } from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { LEFT_ICON } from '../../core/components/icons.ts';
import { ReplayViewer } from './ReplayViewer.tsx';

interface InnerViewerProps {
  replay: string;
  assisted?: boolean;
  caption?: string;
  fromPiece?: number;
  /** The label of the button that leads back. */
  back: string;
  onBack: () => void;
  /** Stands beside that button. */
  children?: ReactNode;
}

/** A replay inside a dialog, in the words and the look of the game around it. */
export function InnerViewer({
  replay,
  assisted,
  caption,
  fromPiece,
  back,
  onBack,
  children,
}: InnerViewerProps): ReactElement {
  const { locale } = useTetrisMessages();
  const { theme, patterns } = useTetrisPreferences().preferences;

  return (
    <>
      <ReplayViewer
        className="kostky-watched"
        {...{ replay, assisted, caption, fromPiece, locale, theme, patterns }}
        autoPlay
        autoFocus
      />
      <div className="kostky-row">
        <Button icon={LEFT_ICON} onClick={onBack}>
          {back}
        </Button>
        {children}
      </div>
    </>
  );
}
