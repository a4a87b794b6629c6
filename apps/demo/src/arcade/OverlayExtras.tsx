import { useTetrisAddon, useTetrisControls, useTetrisState } from 'kostky';
import { gameOptions } from 'kostky/engine';
import { useEffect, useState, type ReactElement } from 'react';
import { Icon } from '../site/Icon.tsx';
import { ASSISTED_MARK, hrefFrom, ROUTES } from '../site/routes.ts';
import { useSite } from '../site/Site.tsx';

function ShareReplay({ replay }: { replay: string }): ReactElement {
  const { words } = useSite();
  const [copy, setCopy] = useState<'copied' | 'refused'>();
  const link = new URL(`${hrefFrom('arcade', ROUTES.viewer)}#${replay}`, location.href).href;

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopy('copied');
    } catch {
      setCopy('refused');
    }
  }

  return (
    <div className="share">
      <a className="kostky-button" href={link}>
        <Icon name="play" />
        <span>{words.watch}</span>
      </a>
      <button type="button" className="kostky-button" title={words.copyLink} onClick={copyLink}>
        <Icon name="link" />
        <span>{words.link}</span>
      </button>
      <a className="kostky-button" href={`data:text/plain,${replay}`} download="kostky-zaznam.txt">
        <Icon name="download" />
        <span>{words.download}</span>
      </a>
      <p role="status">
        {copy === 'copied' && <span>{words.copied}</span>}
        {copy === 'refused' && (
          <label>
            <span>{words.copyYourself}</span>
            <input readOnly value={link} onFocus={({ target }) => target.select()} />
          </label>
        )}
      </p>
    </div>
  );
}

function Extras(): ReactElement | null {
  const { words } = useSite();
  const controls = useTetrisControls();
  const [status, mode, assisted] = useTetrisState(
    (state, session) => [state.status, gameOptions(state).mode, session.assisted] as const,
  );
  if (status === 'ready') {
    return (
      <p className="goal">
        <strong>{words.modes[mode].name}</strong>
        <span>{words.modes[mode].goal}</span>
      </p>
    );
  }
  const replay = status === 'over' && controls.getReplay();
  return replay ? <ShareReplay replay={assisted ? replay + ASSISTED_MARK : replay} /> : null;
}

/** Adds the mode's goal to the overlay before a game, and its replay after. */
export function OverlayExtras(): null {
  const addon = useTetrisAddon();
  useEffect(() => addon.addToOverlay(<Extras />), [addon]);
  return null;
}
