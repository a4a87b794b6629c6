import type { FullReview } from '@kostky/analysis/internal';
import { opponentOf, PLAYERS } from '@kostky/rules/internal';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useTetrisMessages } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { useGameStore } from '../../../core/hooks/context.ts';
import { findReplay, verifyMatch, type Player, type Result } from '../../../engine.ts';
import type { ReviewOffer } from '../../../shared/game/review-slot.tsx';
import { VIEWER_WORDS, type ViewerWord } from '../../viewer/words.ts';
import { useHistory } from '../history/use-history.ts';
import { runReview } from '../parts/run-review.ts';
import { useCoachWords } from '../parts/use-words.ts';
import { Waiting } from '../parts/Waiting.tsx';
import { Findings } from './Findings.tsx';

interface ReviewScreenProps extends ReviewOffer {
  /** Where an own game's mistakes are kept. */
  storageKey: string;
}

function Refusal({ reason }: { reason: string }): ReactElement {
  const { t } = useCoachWords();
  const names = useTetrisMessages(VIEWER_WORDS);
  // To a reader, a match whose garbage does not add up is one more altered replay.
  const word = reason === 'wrongGarbage' ? 'replay.impossibleMove' : (`replay.${reason}` as ViewerWord);
  return (
    <div className="kostky-list kostky-coach-nothing" role="alert">
      <div className="kostky-coach-headline">{t('review.refused')}</div>
      <div className="kostky-note">{names.t(word)}</div>
    </div>
  );
}

interface GameReviewProps extends ReviewScreenProps {
  replay: string;
  onAway?: (isAway: boolean) => void;
}

function GameReview({ replay, isOwn = false, storageKey, onAway }: GameReviewProps): ReactElement {
  const { t } = useCoachWords();
  const { runtime } = useGameStore('<Review>');
  const history = useHistory(storageKey);
  const [percent, setPercent] = useState(0);
  const [result, setResult] = useState<Result<FullReview>>();

  useEffect(() => runReview(runtime, replay, setResult, setPercent), [runtime, replay]);
  useEffect(() => {
    if (isOwn && result?.ok) history.add(replay, result.value);
  }, [history, isOwn, replay, result]);

  if (!result) return <Waiting text={t('review.working')} percent={percent} />;
  if (!result.ok) return <Refusal reason={result.reason} />;
  if (!result.value.turns.length) return <div className="kostky-coach-nothing">{t('review.empty')}</div>;
  return <Findings {...{ replay, isOwn, onAway }} review={result.value} />;
}

type Rounds = readonly { replays: readonly [string, string]; winner: Player | null }[];

function MatchReview({
  rounds,
  player = 0,
  names,
  isOwn,
  storageKey,
}: ReviewScreenProps & { rounds: Rounds }): ReactElement {
  const { t } = useCoachWords();
  const [side, setSide] = useState(player);
  // A round that was lost has most to teach.
  const lost = rounds.findLastIndex(({ winner }) => winner === opponentOf(player));
  const [round, setRound] = useState(Math.max(0, lost));
  const [isAway, setAway] = useState(false);
  const replay = rounds[round]!.replays[side];

  return (
    <>
      <div className="kostky-coach-choices" hidden={isAway}>
        <div className="kostky-row">
          {PLAYERS.map((it) => (
            <Button key={it} aria-pressed={it === side} onClick={() => setSide(it)}>
              <bdi>{names?.[it] || t('review.player', { number: it + 1 })}</bdi>
            </Button>
          ))}
        </div>
        {rounds.length > 1 && (
          <div className="kostky-row">
            {rounds.map((_, index) => (
              <Button key={index} aria-pressed={index === round} onClick={() => setRound(index)}>
                {t('review.round', { number: index + 1 })}
              </Button>
            ))}
          </div>
        )}
      </div>
      <GameReview
        key={replay}
        {...{ replay, storageKey }}
        isOwn={isOwn && side === player}
        onAway={setAway}
      />
    </>
  );
}

function TextReview(props: GameReviewProps): ReactElement {
  const replay = useMemo(() => findReplay(props.replay), [props.replay]);
  const match = useMemo(() => (/^M\d+\./.test(replay) ? verifyMatch(replay) : undefined), [replay]);

  return (
    <div key={replay} className="kostky-coach">
      {!match && <GameReview {...props} replay={replay} />}
      {match &&
        (match.ok ? (
          <MatchReview {...props} rounds={match.value.rounds} />
        ) : (
          <Refusal reason={match.reason} />
        ))}
    </div>
  );
}

/** Reviews a game, either of two games, or any side of any round of a match. */
export function ReviewScreen({ replay, ...props }: ReviewScreenProps): ReactElement {
  if (typeof replay === 'string') return <TextReview {...props} replay={replay} />;
  return (
    <div className="kostky-coach">
      <MatchReview {...props} replay={replay} rounds={[{ replays: replay, winner: null }]} />
    </div>
  );
}
