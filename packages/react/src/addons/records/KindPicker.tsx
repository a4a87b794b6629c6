import type { CSSProperties, ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { modeNames, rulesNames } from '../game-kind.ts';
import { VIEWER_WORDS } from '../viewer/words.ts';
import type { Kind } from './ranking.ts';
import { useRecordsWords } from './words.ts';

const SELECT: CSSProperties = {
  all: 'revert',
  flex: 'auto',
  minWidth: 0,
  height: 44,
  padding: '0 8px',
  border: '1px solid var(--_k-border)',
  borderRadius: 'var(--_k-small-radius)',
  background: 'var(--_k-panel)',
  color: 'inherit',
  font: 'inherit',
};

/** Chooses whose best ten to show. */
export function KindPicker({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }): ReactElement {
  const { t } = useRecordsWords();
  const names = useTetrisMessages(VIEWER_WORDS);

  const select = (part: keyof Kind, choices: Kind[keyof Kind][]): ReactElement => (
    <select
      form=""
      style={SELECT}
      aria-label={t(`records.${part}`)}
      value={kind[part]}
      onChange={({ target }) => onChange({ ...kind, [part]: target.value })}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {names.t(`replay.${choice}`)}
        </option>
      ))}
    </select>
  );

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
      {select('mode', modeNames())}
      {select('rules', rulesNames())}
    </div>
  );
}
