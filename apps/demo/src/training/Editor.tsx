import { BoardEditor } from 'kostky/training';
import { useEffect, useRef, type ReactElement } from 'react';
import { Icon } from '../site/Icon.tsx';
import { useSite } from '../site/Site.tsx';
import { Tools, useGameProps, type DrillProps } from './Tools.tsx';
import { useFragment } from './use-fragment.ts';
import './editor.css';

const ADDRESS = '?drill=editor';
/** Safari refuses more than a hundred changes of the address in ten seconds. */
const REST_MS = 300;

/** The pages live in the address, so that a reload or Back loses nothing. With `&play` it opens in the game. */
export function Editor({ onLeave }: DrillProps): ReactElement {
  const { drillMenu } = useSite().words;
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function keep(fumen: string): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => history.replaceState(null, '', `${ADDRESS}#${fumen}`), REST_MS);
  }

  return (
    <>
      <BoardEditor
        {...useGameProps()}
        className="editor"
        fumen={useFragment()}
        editorUrl={ADDRESS}
        autoStart={new URLSearchParams(location.search).has('play')}
        onChange={keep}
      >
        <Tools onLeave={onLeave} />
      </BoardEditor>
      <button type="button" className="pill to-drills" onClick={onLeave}>
        <Icon name="menu" />
        {drillMenu}
      </button>
    </>
  );
}
