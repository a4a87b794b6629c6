import { GROUP_FORMATS, MAX_BOT_STRENGTH, RACE_GOALS, type Setup } from '@kostky/protocol';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../../core/components/Button.tsx';
import { PLUS_ICON } from '../../../../core/components/icons.ts';
import { Select } from '../../../../shared/controls/Select.tsx';
import { useClient, useRoomWords, useView } from '../context.ts';

const GOALS = Object.keys(RACE_GOALS) as Setup['goal'][];

function Bots(): ReactElement {
  const { t } = useRoomWords();
  const { send } = useClient();
  const { hasBotLimit } = useView();
  const [strength, setStrength] = useState(2);
  const strengths = Array.from({ length: MAX_BOT_STRENGTH }, (_, index) =>
    t('room.strength', { strength: index + 1 }),
  );

  return (
    <div className="kostky-inline">
      <Button icon={PLUS_ICON} disabled={hasBotLimit} onClick={() => send({ type: 'addBot', strength })}>
        {t(hasBotLimit ? 'room.botLimit' : 'room.addBot')}
      </Button>
      <Select
        label={t('room.botStrength')}
        choices={strengths}
        index={strength - 1}
        onChange={(index) => setStrength(index + 1)}
      />
    </div>
  );
}

/** The host's choice of the next round. */
export function SetupBar(): ReactElement {
  const { t } = useRoomWords();
  const { send } = useClient();
  const { setup } = useView();

  function choice<Name extends keyof Setup>(
    name: Name,
    label: string,
    values: readonly Setup[Name][],
    describe: (value: Setup[Name]) => string,
  ): ReactElement {
    const change = (index: number): void => send({ type: 'setup', setup: { [name]: values[index] } });
    return (
      <Select
        key={name}
        label={label}
        choices={values.map(describe)}
        index={values.indexOf(setup[name])}
        onChange={change}
      />
    );
  }

  return (
    <div className="kostky-setup">
      <div className="kostky-inline" role="group" aria-label={t('room.next')}>
        {GROUP_FORMATS.map((format) => (
          <Button
            key={format}
            aria-pressed={format === setup.format}
            onClick={() => send({ type: 'setup', setup: { format } })}
          >
            {t(`room.format.${format}`)}
          </Button>
        ))}
      </div>
      <div className="kostky-inline">
        {setup.format === 'race' && [
          choice('goal', t('room.goal'), GOALS, (goal) => t(`room.goal.${goal}`)),
          choice('rules', t('room.rules'), ['modern', 'classic'], (rules) => t(`room.rules.${rules}`)),
        ]}
        {setup.format === 'battle' &&
          choice('teams', t('room.teams'), [0, 2, 3, 4], (count) =>
            count ? t('room.teamCount', { count }) : t('room.noTeams'),
          )}
        {setup.format === 'battle' && setup.teams > 0 && (
          <Button onClick={() => send({ type: 'shuffle' })}>{t('room.shuffle')}</Button>
        )}
        {setup.format === 'knockout' &&
          choice('firstTo', t('room.length'), [1, 2, 3], (count) => t('room.firstTo', { count }))}
      </div>
      <Bots />
    </div>
  );
}
