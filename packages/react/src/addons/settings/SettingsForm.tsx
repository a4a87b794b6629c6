import { useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisMessages, useTetrisState } from '../../core.ts';
import { gameOptions, type Handling } from '../../engine.ts';
import { Button } from '../Button.tsx';
import { Choice, Section, Slider } from './fields.tsx';
import { KeySettings } from './KeySettings.tsx';
import { useSettings, type Settings } from './use-settings.ts';
import { WORDS } from './words.ts';

const THEMES = ['dark', 'light', 'auto'] as const;
/** The longest times that anyone plays with. A site's longer default stretches its slider. */
const MAX_MS: Handling = { repeatDelayMs: 500, repeatRateMs: 200, softDropRateMs: 200 };

function LookSettings({ preferences, change }: Settings): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const hasGhost = useTetrisState((state) => gameOptions(state).rules.ghost);
  const { theme, ghost, patterns } = preferences;

  return (
    <Section title={t('settings.look')}>
      <div className="kostky-row" role="group" aria-label={t('settings.theme')}>
        {THEMES.map((name) => (
          <Choice key={name} on={name === theme} onClick={() => change({ theme: name })}>
            {t(`settings.${name}`)}
          </Choice>
        ))}
      </div>
      <div className="kostky-row">
        {hasGhost && (
          <Choice on={ghost} onClick={() => change({ ghost: !ghost })}>
            {t('settings.ghost')}
          </Choice>
        )}
        <Choice on={patterns} onClick={() => change({ patterns: !patterns })}>
          {t('settings.patterns')}
        </Choice>
      </div>
    </Section>
  );
}

function SoundSettings({ preferences: { volume, muted }, change }: Settings): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const percent = muted ? 0 : Math.round(volume * 100);

  return (
    <Section title={t('settings.sound')}>
      <Slider
        label={t('settings.volume')}
        value={percent}
        text={t('settings.percent', { value: percent })}
        max={100}
        step={5}
        onChange={(value) => change({ volume: value / 100, muted: false })}
      />
    </Section>
  );
}

function HandlingSettings({ preferences: { handling }, change }: Settings): ReactElement {
  const { t, locale } = useTetrisMessages(WORDS);
  const [atOpening] = useState(handling);

  return (
    <Section title={t('settings.handling')}>
      {(Object.keys(MAX_MS) as (keyof Handling)[]).map((name) => {
        const value = handling[name];
        return (
          <Slider
            key={name}
            label={t(`settings.${name}`)}
            value={value}
            text={t(value || name === 'repeatDelayMs' ? 'settings.ms' : 'settings.instant', {
              value: value.toLocaleString(locale, { maximumFractionDigits: 1 }),
            })}
            max={Math.max(MAX_MS[name], atOpening[name], value)}
            onChange={(ms) => change({ handling: { [name]: ms } })}
          />
        );
      })}
    </Section>
  );
}

export function SettingsForm({ volume, onReset }: { volume: boolean; onReset?: () => void }): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const settings = useSettings();
  const [resets, setResets] = useState(0);
  // With `keyScope="none"` the root is no tab stop, and there are no keys to bind.
  const hearsKeys = useTetrisAddon().getRoot()?.tabIndex !== -1;

  return (
    <div className="kostky-settings">
      <div className="kostky-list kostky-loose">
        <LookSettings {...settings} />
        {volume && <SoundSettings {...settings} />}
        <HandlingSettings {...settings} />
        <Button
          onClick={() => {
            settings.reset();
            onReset?.();
            setResets(resets + 1);
          }}
        >
          {t('settings.reset')}
        </Button>
        <div className="kostky-unseen" role="status">
          {resets > 0 && <span key={resets}>{t('settings.wasReset')}</span>}
        </div>
      </div>
      {hearsKeys && (
        <KeySettings
          key={resets}
          keys={settings.preferences.keys}
          onChange={(keys) => settings.change({ keys })}
        />
      )}
    </div>
  );
}
