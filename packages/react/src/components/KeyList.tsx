import { forwardRef } from 'react';
import { useStore } from 'zustand';
import { controlsOf, normalizeKey } from '../input/keys.ts';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { useGame } from '../store/context.ts';
import { useRules } from '../store/hooks.ts';
import { useTetrisPreferences } from '../store/preferences.ts';
import { withClass, type PartProps } from './part.ts';

type Row = [label: string, keys: readonly string[]];

/** The keys that are really bound, those of add-ons included. It renders nothing when `keyScope` is `none`. */
export const KeyList = forwardRef<HTMLDivElement, PartProps>(function KeyList(props, ref) {
  const { store, keyScope } = useGame('<KeyList>');
  const { t, formatKey } = useTetrisMessages();
  const { keys } = useTetrisPreferences().preferences;
  const claims = useStore(store.view, (snapshot) => snapshot.claims);
  const controls = controlsOf(useRules());
  if (keyScope === 'none') return null;

  const bound = controls.flatMap((control) => keys[control]);
  const rows: Row[] = [
    [t('shift'), [...keys.left, ...keys.right]],
    ...controls.slice(2).map((control): Row => [t(control), keys[control]]),
    ...claims.map((claim): Row => [
      claim.label,
      claim.keys.filter((key) => !bound.includes(normalizeKey(key))),
    ]),
  ];

  return (
    <div {...withClass(rows.length > 8 ? 'kostky-keys kostky-more' : 'kostky-keys', props)} ref={ref}>
      <div className="kostky-label">{t('controls')}</div>
      {rows.map(
        ([label, names], index) =>
          names.length > 0 && (
            <div key={index} className="kostky-binding">
              <span>{label}</span>
              {names.map((name) => (
                <kbd key={name} className="kostky-key">
                  {formatKey(name)}
                </kbd>
              ))}
            </div>
          ),
      )}
    </div>
  );
});
