import { useEffect, useState, type ReactElement } from 'react';
import * as v from 'valibot';
import { useTetrisAddon, useTetrisMessages } from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { CopyField } from '../controls/CopyField.tsx';
import { QrCode } from '../controls/QrCode.tsx';
import { gameWindow } from '../game/page.ts';
import { sendName, type Session } from './session.ts';
import { transferLink } from './transfer-link.ts';
import { PLAYER_WORDS } from './words.ts';

type Step = { link: string } | 'loading' | 'expired' | 'failed';

interface AddDeviceProps {
  session: Session;
  inviteUrl: string | undefined;
  onClose: () => void;
}

/** Shows a link and a QR code that make another device the same player. It is for a player who is no user of the site. */
export function AddDevice({ session, inviteUrl, onClose }: AddDeviceProps): ReactElement {
  const addon = useTetrisAddon();
  const { t } = useTetrisMessages(PLAYER_WORDS);
  const [step, setStep] = useState<Step>('loading');
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function makeLink(): Promise<void> {
      const player = session.getPlayer();
      await sendName(player);
      // A second code would end the first.
      if (!isCurrent) return;
      const schema = v.object({ code: v.string(), expiresInMs: v.number() });
      const answer = await player.call(schema, 'POST', 'players/me/transfers');
      if (!isCurrent) return;
      setStep(answer.ok ? { link: transferLink(gameWindow(addon), answer.value.code, inviteUrl) } : 'failed');
      if (answer.ok) timer = setTimeout(() => setStep('expired'), answer.value.expiresInMs);
    }
    void makeLink();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [addon, session, inviteUrl, attempt]);

  const hasEnded = step === 'expired' || step === 'failed';
  return (
    <div className="kostky-list kostky-loose kostky-transfer" aria-busy={step === 'loading'}>
      {hasEnded ? (
        <div key={step} role="alert">
          {t(step === 'expired' ? 'player.linkExpired' : 'player.unavailable')}
        </div>
      ) : (
        <div>{t('player.scan')}</div>
      )}
      {typeof step === 'object' && (
        <>
          <QrCode className="kostky-transfer-code" text={step.link} label={t('player.qrCode')} />
          <CopyField
            className="kostky-list kostky-tight kostky-minor"
            label={t('player.link')}
            text={step.link}
          />
        </>
      )}
      <div className="kostky-inline">
        {hasEnded && (
          <Button className="kostky-grow" onClick={() => setAttempt(attempt + 1)}>
            {t('player.newLink')}
          </Button>
        )}
        <Button className="kostky-grow" autoFocus onClick={onClose}>
          {t('player.done')}
        </Button>
      </div>
    </div>
  );
}
