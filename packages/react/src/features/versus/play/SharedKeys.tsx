import { forBoth, opponentOf, PLAYERS, type Pair } from '@kostky/rules/internal';
import { useState, type ReactElement } from 'react';
import { useTetrisPreferences, type KeyBindings } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import type { Move, Player } from '../../../engine.ts';
import { Dialog } from '../../../shared/controls/Dialog.tsx';
import { KeySettings } from '../../settings/KeySettings.tsx';
import { useVersusWords } from '../use-words.ts';
import { moveKeysOf, withoutKeys } from './shared-keys.ts';

function KeysDialog({ names, onClose }: { names: Pair<string>; onClose: () => void }): ReactElement {
  const { t, formatKey } = useVersusWords();
  const { preferences, changes, setChanges } = useTetrisPreferences();
  const [warning, setWarning] = useState('');
  const keys = moveKeysOf(preferences);

  /** No key is ever left with both players. */
  function rebind(player: Player, edit: Partial<KeyBindings> = {}): void {
    const other = opponentOf(player);
    const taken = Object.values(edit).flat();
    const lost = Object.values(keys[other])
      .flat()
      .find((key) => taken.includes(key));
    const versusKeys = forBoth((one) =>
      one === player ? { ...keys[one], ...edit } : withoutKeys(keys[one], taken),
    );
    setChanges({ ...changes, versusKeys });
    setWarning(lost ? t('versus.keyTaken', { name: names[other], key: formatKey(lost) }) : '');
  }

  return (
    <Dialog title={t('versus.keysTitle')} onClose={onClose} wide>
      <div className="kostky-result" role="status">
        {warning}
      </div>
      <div className="kostky-for-two">
        {PLAYERS.map((player) => (
          <KeySettings
            key={player}
            title={names[player]}
            keys={keys[player]}
            tellsSides
            onChange={(edit) => rebind(player, edit)}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** Lists both players' keys, and lets them be changed. */
export function SharedKeys({ names }: { names: Pair<string> }): ReactElement {
  const { t, formatKey } = useVersusWords();
  const keys = moveKeysOf(useTetrisPreferences().preferences);
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <table className="kostky-match-table kostky-tight">
        <thead>
          <tr>
            <td />
            {names.map((name, player) => (
              <th key={player} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(Object.keys(keys[0]) as Move[]).map((move) => (
            <tr key={move}>
              <th scope="row">{t(move)}</th>
              {PLAYERS.map((player) => (
                <td key={player}>
                  {keys[player][move].map((key) => (
                    <kbd key={key} className="kostky-key" translate="no">
                      {formatKey(key)}
                    </kbd>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="kostky-note kostky-minor">{t('versus.pads')}</div>
      <Button onClick={() => setOpen(true)}>{t('versus.keys')}</Button>
      {isOpen && <KeysDialog names={names} onClose={() => setOpen(false)} />}
    </>
  );
}
