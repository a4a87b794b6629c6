import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages } from '../../../core.ts';
import { Button, IconButton } from '../../../core/components/Button.tsx';
import { BIN_ICON } from '../../../core/components/icons.ts';
import { isUser } from '../../../shared/player/session.ts';
import { PLAYER_WORDS } from '../../../shared/player/words.ts';
import type { Client } from '../client/client.ts';
import { NameField } from './NameField.tsx';
import { useLeaderboardWords } from './use-words.ts';

const PHONE_ICON = 'M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M11 18h2';

interface PlayerToolsProps {
  client: Client;
  onAddDevice: (button: HTMLElement) => void;
  onLeave: () => void;
}

/** Lets the player change their name, add a device, and delete all that was sent. */
export function PlayerTools({ client, onAddDevice, onLeave }: PlayerToolsProps): ReactElement {
  const { t } = useLeaderboardWords();
  const { name, refusedName } = useStore(client.results.store);
  const { player, nameLimits, nameFromSite } = useStore(client.session.store);
  const playerWords = useTetrisMessages(PLAYER_WORDS);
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
        limits={nameLimits}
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
      {!nameFromSite && <Button onClick={() => setStep('rename')}>{t('leaderboard.rename')}</Button>}
      {!isUser(player) && (
        <IconButton
          icon={PHONE_ICON}
          label={playerWords.t('player.addDevice')}
          onClick={(event) => onAddDevice(event.currentTarget)}
        />
      )}
      <IconButton icon={BIN_ICON} label={t('leaderboard.remove')} onClick={() => setStep('remove')} />
    </div>
  );
}
