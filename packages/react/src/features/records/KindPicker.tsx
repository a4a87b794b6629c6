import type { ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { useField } from '../../shared/controls/use-field.ts';
import { aimOf, modeNames, rulesNames, type Kind, type RulesKind } from '../../shared/game/game-kind.ts';
import { describeAim } from '../viewer/describe-kind.ts';
import { VIEWER_WORDS } from '../viewer/words.ts';
import { useTetrisBests } from './use-records.ts';
import { useRecordsWords } from './use-words.ts';

interface KindPickerProps {
  /** The kind of the current game, which may have no record yet. */
  current: Kind;
  kind: Kind;
  onChange: (kind: Kind) => void;
}

/** Chooses whose best ten to show. Beside the modes it offers each goal that the player has played for. */
export function KindPicker({ current, kind, onChange }: KindPickerProps): ReactElement {
  const { t } = useRecordsWords();
  const names = useTetrisMessages(VIEWER_WORDS);
  const { rules } = kind;
  const played = useTetrisBests() ?? [];
  const kinds: Kind[] = [...modeNames().map((mode) => ({ rules, mode })), current, ...played, kind];
  const aims = new Map(kinds.map((it) => [aimOf(it), it]));
  const aimField = useField<HTMLSelectElement>(({ value }) => onChange({ ...aims.get(value)!, rules }));
  const rulesField = useField<HTMLSelectElement>(({ value }) =>
    onChange({ ...kind, rules: value as RulesKind }),
  );

  return (
    <div className="kostky-row">
      <select className="kostky-field" aria-label={t('records.mode')} value={aimOf(kind)} {...aimField}>
        {[...aims].map(([aim, it]) => (
          <option key={aim} value={aim}>
            {describeAim(it, names)}
          </option>
        ))}
      </select>
      <select className="kostky-field" aria-label={t('records.rules')} value={rules} {...rulesField}>
        {rulesNames().map((name) => (
          <option key={name} value={name}>
            {names.t(`replay.${name}`)}
          </option>
        ))}
      </select>
    </div>
  );
}
