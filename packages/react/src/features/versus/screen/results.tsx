import type { Pair } from '@kostky/rules/internal';
import type { ReactElement } from 'react';
import { Button } from '../../../core/components/Button.tsx';
import { Icon } from '../../../core/components/Icon.tsx';
import { COPY_ICON, PLAY_ICON } from '../../../core/components/icons.ts';
import type { Player } from '../../../engine.ts';
import { useCopy } from '../../../shared/controls/use-copy.ts';
import { useVersusWords, type VersusWords } from '../use-words.ts';

/** How a round or a match ended. `isOwn` says that the first side is the reader's. */
export interface Verdict {
  winner: Player | null;
  names: Pair<string>;
  isOwn: boolean;
}

export function roundTitle({ t }: VersusWords, { winner, names, isOwn }: Verdict): string {
  if (winner === null) return t('versus.draw');
  if (isOwn) return t(winner ? 'versus.roundLost' : 'versus.roundYours');
  return t('versus.roundGoesTo', { name: names[winner] });
}

export function matchTitle({ t }: VersusWords, { winner, names, isOwn }: Verdict): string {
  if (winner === null) return t('versus.draw');
  if (isOwn) return t(winner ? 'versus.lost' : 'versus.won');
  return t('versus.winner', { name: names[winner] });
}

export function Tally({ title, wins }: { title: string; wins: Pair<number> }): ReactElement {
  return (
    <>
      <div className="kostky-match-title">{title}</div>
      <div className="kostky-tally" translate="no">
        {wins.join(' : ')}
      </div>
    </>
  );
}

/** Opens or copies the address at which a match can be watched. */
export function MatchLink({ href }: { href: string }): ReactElement {
  const { t } = useVersusWords();
  const [copy, { outcome }] = useCopy(href, '');

  return (
    <div>
      <div className="kostky-row">
        {/* A new tab, since the result and an online room would not outlive this page. */}
        <a className="kostky-button" href={href} target="_blank" rel="noreferrer">
          <Icon path={PLAY_ICON} />
          <span>{t('versus.watch')}</span>
        </a>
        <Button icon={COPY_ICON} onClick={copy}>
          {t('versus.copyLink')}
        </Button>
      </div>
      <div className="kostky-note" role="status">
        {outcome && t(outcome === 'done' ? 'versus.linkCopied' : 'versus.copyFailed')}
      </div>
    </div>
  );
}
