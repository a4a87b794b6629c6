import type { ComponentType, ReactElement } from 'react';
import { Card, Cards, Menu } from '../site/Cards.tsx';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import { useQueryChoice } from '../site/use-query-choice.ts';
import type { Words } from '../words/cs.ts';
import 'kostky/training.css';
import { Mistakes, OwnProgress } from './Coach.tsx';
import { Editor } from './Editor.tsx';
import { FinesseDrill } from './FinesseDrill.tsx';
import { FreePlay } from './FreePlay.tsx';
import { PerfectClears, Puzzles } from './Puzzles.tsx';
import { RaceDrill } from './RaceDrill.tsx';
import type { DrillProps } from './Tools.tsx';

type Drill = keyof Words['drills'];

/** In the order of the cards. */
const DRILLS: Record<Drill, { picture: string; Screen: ComponentType<DrillProps> }> = {
  mistakes: { picture: '.LLL../.L..../G..GG./GG.GGG/GGG.GG', Screen: Mistakes },
  progress: { picture: '.....J/....JJ/..J.JJ/.JJJJJ/JJJJJJ', Screen: OwnProgress },
  finesse: { picture: '.O..../OOO.../....../....G./...GGG', Screen: FinesseDrill },
  puzzles: { picture: '...T../..TT../GG.T../G...GG/GG.GGG', Screen: Puzzles },
  clears: { picture: '....../IIIIOO/LLLJOO/L..JJJ/......', Screen: PerfectClears },
  free: { picture: '..SS../.SS.../....../L...OO/LLL.OO', Screen: FreePlay },
  editor: { picture: '....J./...J../..J.../GG...G/GGG.GG', Screen: Editor },
  race: { picture: 'Z.G.G./ZG.G.G/Z.G.G./Z...../Z.....', Screen: RaceDrill },
};
const NAMES = Object.keys(DRILLS) as Drill[];

function TrainingPage(): ReactElement {
  const { training: title, trainingLead: lead, drills } = useSite().words;
  const [drill, choose] = useQueryChoice('drill', NAMES);

  if (!drill) {
    return (
      <Menu title={title} lead={lead}>
        <Cards>
          {NAMES.map((name) => (
            <Card key={name} {...drills[name]} picture={DRILLS[name].picture} onChoose={() => choose(name)} />
          ))}
        </Cards>
      </Menu>
    );
  }

  const { Screen } = DRILLS[drill];
  // It is a page to read, with a heading of its own.
  if (drill === 'progress') return <Screen onLeave={() => choose(null)} />;
  return (
    <div className="stage">
      <h1 className="unseen" tabIndex={-1}>{`${title}: ${drills[drill].name}`}</h1>
      <Screen onLeave={() => choose(null)} />
    </div>
  );
}

show('training', <TrainingPage />);
