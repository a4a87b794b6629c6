import type { Mode } from 'kostky/engine';
import { useState, type ReactElement } from 'react';
import { Card, Cards, Menu } from '../site/Cards.tsx';
import { useSite } from '../site/Site.tsx';
import { LEVELS, MODES, type Choice } from './choice.ts';
import type { Bests } from './ReportBests.tsx';

const PICTURES: Record<Mode, string> = {
  endless: '..TTT./...T../J....L/J.SS.L/JJS.LL',
  marathon: '.....J/...OOJ/..SOOJ/.ZSSLL/ZZ.SIL',
  sprint: '.....I/.....I/LLOO.I/LSOOJI/LSSJJ.',
  ultra: '..ZZ../...ZZ./OO...J/OOT.JJ/LTTT.J',
  dig: '...L../...L../GG.LLG/GGGG.G/G.GGGG',
};

interface ModeMenuProps {
  startLevel: number;
  bests: Bests;
  /** That of the game which waits. Its card leads back to it, at its own level. */
  paused: Choice | null;
  onChoose: (choice: Choice) => void;
}

export function ModeMenu({ startLevel: firstLevel, bests, paused, onChoose }: ModeMenuProps): ReactElement {
  const { words } = useSite();
  const [startLevel, setStartLevel] = useState(firstLevel);

  return (
    <Menu title={words.arcade} lead={words.arcadeLead}>
      <Cards>
        {MODES.map((mode) => (
          <Card
            key={mode}
            name={words.modes[mode].name}
            text={words.modes[mode].goal}
            picture={PICTURES[mode]}
            note={bests[mode] && `${words.best} ${bests[mode]}`}
            badge={mode === paused?.mode ? words.paused : undefined}
            onChoose={() => onChoose(mode === paused?.mode ? paused : { mode, startLevel })}
          />
        ))}
      </Cards>
      <label className="menu-field">
        <span>{words.startLevel}</span>
        <select value={startLevel} onChange={({ target }) => setStartLevel(Number(target.value))}>
          {LEVELS.map((level) => (
            <option key={level}>{level}</option>
          ))}
        </select>
      </label>
    </Menu>
  );
}
