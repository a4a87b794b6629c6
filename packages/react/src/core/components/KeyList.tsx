import { forwardRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useGameView } from '../hooks/context.ts';
import { controlsOf } from '../preferences/keys.ts';
import { withClass, type PartProps } from './part.ts';

/** The keys that are really bound, those of add-ons included. It renders nothing when `keyScope` is `none`. */
export const KeyList = forwardRef<HTMLDivElement, PartProps>((props, ref) => {
  const { store, t, formatKey, keyScope, rules, preferences } = useGameView('<KeyList>');
  const claims = useStore(store.slow, (state) => state.claims);
  const { keys } = preferences;
  const controls = controlsOf(rules);
  const isFree = (key: string): boolean => !controls.some((control) => keys[control].includes(key));

  const row = (label: string, names: readonly string[]): ReactNode =>
    names.length > 0 && (
      <div key={label} className="kostky-binding">
        <span>{label}</span>
        {names.map((name) => (
          <kbd key={name} className="kostky-key" translate="no">
            {formatKey(name)}
          </kbd>
        ))}
      </div>
    );

  return (
    keyScope !== 'none' && (
      <div
        {...withClass(
          controls.length + claims.filter((claim) => claim.keys.some(isFree)).length > 8
            ? 'kostky-keys kostky-more'
            : 'kostky-keys',
          props,
        )}
        ref={ref}
      >
        <div className="kostky-label">{t('controls')}</div>
        {row(t('sideways'), [...keys.left, ...keys.right])}
        {controls
          .filter((control) => control !== 'left' && control !== 'right')
          .map((control) => row(t(control), keys[control]))}
        {claims.map((claim) => row(claim.label, claim.keys.filter(isFree)))}
      </div>
    )
  );
});
