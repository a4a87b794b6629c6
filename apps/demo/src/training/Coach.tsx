import { Narration, Saves } from 'kostky';
import { MistakeDrill, Progress } from 'kostky/training';
import type { ReactElement } from 'react';
import { Menu } from '../site/Cards.tsx';
import { ARCADE_KEY } from '../site/games.ts';
import { MenuButton } from '../site/MenuButton.tsx';
import { useSite } from '../site/Site.tsx';
import { Tools, useGameProps, type DrillProps } from './Tools.tsx';
import { useFragment } from './use-fragment.ts';

/** Begins with the kind of mistake after `#`. */
export function Mistakes({ onLeave }: DrillProps): ReactElement {
  return (
    <MistakeDrill {...useGameProps()} storageKey={ARCADE_KEY} fault={useFragment()}>
      <Tools onLeave={onLeave} />
      <Narration />
    </MistakeDrill>
  );
}

export function OwnProgress({ onLeave }: DrillProps): ReactElement {
  const { look, words } = useSite();
  return (
    <Menu title={words.drills.progress.name} lead={words.drills.progress.text}>
      <Progress {...look} style={{ marginTop: 16 }} storageKey={ARCADE_KEY} drillUrl="?drill=mistakes">
        <MenuButton label={words.drillMenu} onClick={onLeave} />
        <Saves storageKey={ARCADE_KEY} game={false} />
      </Progress>
    </Menu>
  );
}
