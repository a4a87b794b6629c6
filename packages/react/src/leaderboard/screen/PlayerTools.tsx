import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../addons/Button.tsx';
import { BIN_ICON } from '../../addons/icons.ts';
import type { Client } from '../client/client.ts';
import { NameField } from './NameField.tsx';
import { useLeaderboardWords } from './use-words.ts';

/** Lets the player change the name for later games, and take back all that was sent. */
export function PlayerTools({ client, onLeave }: { client: Client; onLeave: () => void }): ReactElement {
  const { t } = useLeaderboardWords();
  const { name, refusedName } = useStore(client.store);
  const [step, setStep] = useState<'rest' | 'rename' | 'remove' | 'failed'>('rest');

  function rest(): void {
    setStep('rest');
    onLeave();
  }

  if (step === 'remove' || step === 'failed') {
    return (
      <div className="kostky-inline">
        <span key={step} role="alert" className="kostky-grow kostky-minor">
          {t(step === 'remove' ? 'leaderboard.removeAsk' : 'leaderboard.unavailable')}
        </span>
        <Button onClick={async () => ((await client.removePlayer()) ? rest() : setStep('failed'))}>
          {t('leaderboard.removeYes')}
        </Button>
        <Button autoFocus onClick={rest}>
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
          client.setName(given);
          rest();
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
