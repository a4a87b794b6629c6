import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../../core/components/Button.tsx';
import { BIN_ICON } from '../../../core/components/icons.ts';
import type { Client } from '../client/client.ts';
import { NameField } from './NameField.tsx';
import { useLeaderboardWords } from './use-words.ts';

/** Lets the player change the name for later games, and delete all that was sent. */
export function PlayerTools({ client, onLeave }: { client: Client; onLeave: () => void }): ReactElement {
  const { t } = useLeaderboardWords();
  const { name, refusedName } = useStore(client.results.store);
  const [step, setStep] = useState<'idle' | 'rename' | 'remove' | 'failed'>('idle');

  function finish(): void {
    setStep('idle');
    onLeave();
  }

  if (step === 'remove' || step === 'failed') {
    return (
      <div className="kostky-inline">
        <span key={step} role="alert" className="kostky-grow kostky-minor">
          {t(step === 'remove' ? 'leaderboard.removeAsk' : 'leaderboard.unavailable')}
        </span>
        <Button onClick={async () => ((await client.results.removePlayer()) ? finish() : setStep('failed'))}>
          {t('leaderboard.removeYes')}
        </Button>
        <Button autoFocus onClick={finish}>
          {t('leaderboard.cancel')}
        </Button>
      </div>
    );
  }

  if (step === 'rename' || !name) {
    return (
      <NameField
        name={name ?? refusedName}
        isRefused={!!refusedName}
        autoFocus={step === 'rename'}
        button={t('leaderboard.save')}
        onName={(given) => {
          client.results.setName(given);
          finish();
        }}
      />
    );
  }

  return (
    <div className="kostky-inline">
      <span className="kostky-grow kostky-entrant">
        <bdi translate="no">{name}</bdi>
      </span>
      <Button onClick={() => setStep('rename')}>{t('leaderboard.rename')}</Button>
      <IconButton icon={BIN_ICON} label={t('leaderboard.remove')} onClick={() => setStep('remove')} />
    </div>
  );
}
