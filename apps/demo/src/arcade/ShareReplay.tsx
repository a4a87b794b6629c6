import type { GameResult } from 'kostky';
import { useState, type ReactElement } from 'react';
import { Icon } from '../site/Icon.tsx';
import { ASSISTED_MARK, hrefFrom, ROUTES } from '../site/routes.ts';
import { useSite } from '../site/Site.tsx';

/** The result's buttons: watch the game, copy its link, download it. */
export function ShareReplay({ result }: { result: GameResult }): ReactElement {
  const replay = `${result.replay}${result.assisted ? ASSISTED_MARK : ''}`;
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
    <>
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
      <p className="shared" role="status">
        {copy === 'copied' && <span>{words.copied}</span>}
        {copy === 'refused' && (
          <label>
            <span>{words.copyYourself}</span>
            <input readOnly value={link} onFocus={({ target }) => target.select()} />
          </label>
        )}
      </p>
    </>
  );
}
