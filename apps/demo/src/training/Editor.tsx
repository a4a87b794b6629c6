import { BoardEditor } from 'kostky/training';
import type { ReactElement } from 'react';
import { Icon } from '../site/Icon.tsx';
import { useSite } from '../site/Site.tsx';
import { Tools, useGameProps, type DrillProps } from './Tools.tsx';
import { EDITOR_ADDRESS, useDraft } from './use-draft.ts';
import { useStep } from './use-step.ts';
import './editor.css';

/** With `&play` in the address it opens in the game. */
export function Editor({ onLeave }: DrillProps): ReactElement {
  const { drillMenu } = useSite().words;
  const { fumen, keep, updateAddress } = useDraft();

  const [play, setPlay] = useStep('play');

  function changePlaying(playing: boolean): void {
    updateAddress();
    setPlay(playing ? '' : null);
  }

  function leave(): void {
    updateAddress();
    onLeave();
  }

  return (
    <>
      <BoardEditor
        {...useGameProps()}
        className="editor"
        fumen={fumen}
        editorUrl={EDITOR_ADDRESS}
        playing={play !== null}
        onPlayingChange={changePlaying}
        onChange={keep}
      >
        <Tools onLeave={leave} />
      </BoardEditor>
      <button type="button" className="pill to-drills" onClick={leave}>
        <Icon name="menu" />
        {drillMenu}
      </button>
    </>
  );
}
