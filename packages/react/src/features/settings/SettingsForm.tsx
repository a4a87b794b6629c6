import { useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisMessages, useTetrisState } from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { gameOptions } from '../../engine.ts';
import { Choice, Choices, Section, Share } from './fields.tsx';
import { HandlingSettings } from './HandlingSettings.tsx';
import { KeySettings } from './KeySettings.tsx';
import { useSettings, type Settings } from './use-settings.ts';
import { WORDS } from './words.ts';

const THEMES = ['dark', 'light', 'auto'] as const;
/** The first is whichever the site gives. */
const SKINS = [undefined, 'pixel', 'neon', 'flat'] as const;

function LookSettings({ preferences, change }: Settings): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const hasGhost = useTetrisState((state) => gameOptions(state).rules.ghost);
  const { theme, ghost, patterns, skin, effects = 1 } = preferences;

  return (
    <Section title={t('settings.look')}>
      <Choices
        label={t('settings.theme')}
        values={THEMES}
        chosen={theme}
        nameOf={(name) => t(`settings.${name}`)}
        onChoose={(name) => change({ theme: name })}
      />
      <Choices
        label={t('settings.skin')}
        values={SKINS}
        chosen={SKINS.find((name) => name === skin)}
        nameOf={(name) => t(`settings.${name ?? 'default'}Skin`)}
        onChoose={(name) => change({ skin: name })}
      />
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
      <Share
        label={t('settings.effects')}
        value={effects}
        onChange={(value) => change({ effects: value < 1 ? value : undefined })}
      />
    </Section>
  );
}

function SoundSettings({ preferences, change, music }: Settings & { music: boolean }): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const { muted, volume, musicVolume = volume } = preferences;

  return (
    <Section title={t('settings.sound')}>
      <Share
        label={t('settings.volume')}
        value={muted ? 0 : volume}
        // The music stays where it is, though it has followed this volume so far.
        onChange={(value) => change({ volume: value, muted: false, ...(music && { musicVolume }) })}
      />
      {music && (
        <Share
          label={t('settings.musicVolume')}
          value={muted ? 0 : musicVolume}
          onChange={(value) => change({ musicVolume: value, muted: false })}
        />
      )}
    </Section>
  );
}

function PadSettings({ preferences, change }: Settings): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const hasHalfTurn = useTetrisState((state) => gameOptions(state).rules.turns === 'all');
  const isArena = useTetrisAddon().getRoot()?.dataset.layout === 'arena';
  const offered = { leftHanded: true, padHalfTurn: hasHalfTurn, gesturesOnly: isArena };
  const names = (Object.keys(offered) as (keyof typeof offered)[]).filter((name) => offered[name]);

  return (
    <Section title={t('settings.pad')}>
      <div className="kostky-row">
        {names.map((name) => (
          <Choice
            key={name}
            on={!!preferences[name]}
            onClick={() => change({ [name]: preferences[name] ? undefined : true })}
          >
            {t(`settings.${name}`)}
          </Choice>
        ))}
      </div>
      {isArena && preferences.gesturesOnly && <div className="kostky-note">{t('settings.gesturesHelp')}</div>}
    </Section>
  );
}

interface SettingsFormProps {
  volume: boolean;
  music: boolean;
  onReset?: () => void;
}

export function SettingsForm({ volume, music, onReset }: SettingsFormProps): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const settings = useSettings();
  const [resets, setResets] = useState(0);
  // With `keyScope="none"` the root is no tab stop, and there are no keys to bind.
  const hearsKeys = useTetrisAddon().getRoot()?.tabIndex !== -1;

  return (
    <div className="kostky-settings">
      <div className="kostky-list kostky-loose">
        <LookSettings {...settings} />
        {volume && <SoundSettings {...settings} music={music} />}
        <HandlingSettings {...settings} />
      </div>
      <div className="kostky-list kostky-loose">
        {hearsKeys && (
          <KeySettings
            key={resets}
            keys={settings.preferences.keys}
            onChange={(keys) => settings.change({ keys })}
          />
        )}
        <PadSettings {...settings} />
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
    </div>
  );
}
