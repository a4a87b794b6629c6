import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import {
  useTetrisAddon,
  useTetrisMessages,
  useTetrisState,
  type Control,
  type KeyBindings,
} from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { gameOptions, type Rules } from '../../engine.ts';
import { Section } from './fields.tsx';
import { rebind } from './rebind.ts';
import { WORDS } from './words.ts';

const SLOTS = 2;
/** These name no one key, or send no steady keydown and keyup. */
const UNBINDABLE = ['', 'Dead', 'Unidentified', 'Process', 'AltGraph', 'CapsLock'];
const SIDED = /^(Shift|Control)(Left|Right)$/;

function isInRules(control: Control, { hold, turns }: Rules): boolean {
  if (control === 'rotateCcw' || control === 'rotate180') return turns === 'all';
  return hold || control !== 'hold';
}

interface KeySettingsProps {
  title?: string;
  /** The controls to show. */
  keys: Partial<KeyBindings>;
  onChange: (edit: Partial<KeyBindings>) => void;
  /** Takes the left and the right Shift or Ctrl for two keys, so that two players can have one each. */
  tellsSides?: boolean;
}

/** A button for each key of each control. Pressing one listens for the key that takes its place. */
export function KeySettings({ title, keys: shown, onChange, tellsSides }: KeySettingsProps): ReactElement {
  // Only the controls that it has are ever looked up.
  const keys = shown as KeyBindings;
  const addon = useTetrisAddon();
  const { t, formatKey } = useTetrisMessages(WORDS);
  const rules = useTetrisState((state) => gameOptions(state).rules);
  const [listening, setListening] = useState<{ control: Control; slot: number }>();
  /** What the last change did. */
  const [outcome, setOutcome] = useState<{ text: string; urgent?: boolean }>();
  const justBound = useRef(false);
  const takesEscape = listening?.control === 'pause';
  const note = listening
    ? { text: t(takesEscape ? 'settings.pressPauseKey' : 'settings.pressKey'), urgent: true }
    : outcome;
  const controls = (Object.keys(keys) as Control[]).filter((control) => isInRules(control, rules));

  function bind(control: Control, slot: number, name: string): void {
    const { keys: edit, clash } = rebind(keys, controls, control, slot, name);
    const key = formatKey(name);
    onChange(edit);
    const claim = addon.getKeyClaims().find(({ keys }) => keys.includes(name));
    if (!clash && claim)
      return setOutcome({ text: t('settings.taken', { key, other: claim.label }), urgent: true });
    if (!clash) return setOutcome({ text: t('settings.bound', { control: t(control), key }) });
    const { replacement = '' } = clash;
    const word = replacement ? 'swapped' : edit[clash.control]!.length ? 'taken' : 'orphaned';
    const text = t(`settings.${word}`, { key, other: t(clash.control), replacement: formatKey(replacement) });
    setOutcome({ text, urgent: true });
  }

  function remove(control: Control, slot: number): void {
    const old = keys[control][slot];
    if (!old) return;
    onChange({ [control]: keys[control].filter((key) => key !== old) });
    setOutcome({ text: t('settings.removed', { key: formatKey(old) }) });
  }

  // The game names the key, so that it is bound exactly as it will be heard.
  useEffect(
    () =>
      listening &&
      addon.suspendKeys((key, event) => {
        if (UNBINDABLE.includes(key)) return;
        event.preventDefault();
        justBound.current = true;
        setListening(undefined);
        if (key === 'Delete' || key === 'Backspace') remove(listening.control, listening.slot);
        else bind(listening.control, listening.slot, tellsSides && SIDED.test(event.code) ? event.code : key);
      }),
  );

  function onKeyDown(event: KeyboardEvent): void {
    // An Enter that stays down would press the button, be bound, and press it again.
    if (event.repeat && event.key !== 'Tab') return event.preventDefault();
    justBound.current = false;
    if (listening && event.key === 'Escape') {
      event.preventDefault();
      setListening(undefined);
      if (takesEscape) bind(listening.control, listening.slot, event.key);
    }
  }

  function renderSlot(control: Control, slot: number): ReactElement {
    const key = keys[control][slot];
    const active = listening?.control === control && listening.slot === slot;
    return (
      <Button
        key={slot}
        className={key || active ? 'kostky-slot' : 'kostky-slot kostky-empty'}
        icon={key || active ? undefined : 'M12 7v10M7 12h10'}
        translate="no"
        aria-label={t(key ? 'settings.changeKey' : 'settings.addKey', {
          control: t(control),
          key: formatKey(key ?? ''),
        })}
        aria-pressed={active}
        onClick={(event) => {
          // Safari does not focus a button on a click.
          event.currentTarget.focus();
          setOutcome(undefined);
          setListening(active ? undefined : { control, slot });
        }}
        onBlur={() => setListening(undefined)}
        onKeyDown={onKeyDown}
        // Firefox presses a button when Space comes up, whatever became of its keydown.
        onKeyUp={(event) => justBound.current && event.preventDefault()}
      >
        {active ? '…' : key && formatKey(key)}
      </Button>
    );
  }

  return (
    <Section title={title ?? t('settings.keys')}>
      <div className="kostky-list kostky-tight">
        {controls.map((control) => (
          <div key={control} className="kostky-inline">
            <span className="kostky-grow">{t(control)}</span>
            {Array.from({ length: Math.max(SLOTS, keys[control].length) }, (_, slot) =>
              renderSlot(control, slot),
            )}
          </div>
        ))}
      </div>
      <div
        className={`kostky-tile kostky-key-note ${note?.urgent ? 'kostky-urgent' : 'kostky-note'}`}
        role="status"
      >
        {note?.text ?? t('settings.keysHelp')}
      </div>
    </Section>
  );
}
