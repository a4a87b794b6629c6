import { modeOf, type ModeData } from '@kostky/rules/internal';
import { forwardRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useGameView } from '../hooks/context.ts';
import type { MessageKey } from '../messages/types.ts';
import { AddonNodes } from './AddonBoundary.tsx';
import { Count, Speed, Timer, type CountName } from './figures.tsx';
import { classNames, withClass, type VariantProps } from './part.ts';
import { Text } from './Text.tsx';

type StatName = Exclude<CountName, 'pieces'> | 'speed' | 'time' | 'status';
type Variant = NonNullable<VariantProps['variant']>;

/** What is left of each goal but time, which the timer counts down. */
const goalsOf = ({ lines, garbageRows, score, pieces }: ModeData): StatName[] =>
  [(lines || garbageRows) && 'linesLeft', score && 'scoreLeft', pieces && 'piecesLeft'].filter(
    Boolean,
  ) as StatName[];

/** The figure that decides the game comes first. */
function statsFor(mode: ModeData, variant: Variant): StatName[] {
  const { rankedBy, ms, risingLevel } = mode;
  const goals = goalsOf(mode);
  const progress: StatName[] = goals.length ? goals : ['lines'];
  const pace = ms ? 'time' : risingLevel ? 'level' : 'speed';
  if (variant === 'compact') return ms || !goals.length ? [rankedBy, pace, ...goals] : [rankedBy, ...goals];
  if (variant === 'full') return [rankedBy, pace, ...progress, 'status'];
  return [...new Set<StatName>([rankedBy, 'speed', 'time', pace, ...progress])];
}

function labelOf(name: StatName, variant: Variant, mode: ModeData): MessageKey {
  if (name === 'scoreLeft') return 'scoreToGo';
  if (name === 'piecesLeft') return 'piecesToGo';
  if (name === 'linesLeft' && (variant === 'arena' || goalsOf(mode).length > 1)) return 'linesToGo';
  return name === 'level' && variant === 'compact' ? 'compactLevel' : name;
}

function Stat({ name, variant, mode }: { name: StatName; variant: Variant; mode: ModeData }): ReactElement {
  const { t, status, driver } = useGameView();
  const label = t(labelOf(name, variant, mode));
  const decides = name === mode.rankedBy;

  return (
    <div
      className={classNames(
        variant === 'full' && 'kostky-tile',
        decides && 'kostky-deciding',
        name === 'status' && 'kostky-status',
      )}
    >
      {variant === 'compact' ? <Text>{`${label}: `}</Text> : <div className="kostky-label">{label}</div>}
      {name === 'status' ? (
        <span className="kostky-figure" data-stat={name}>
          <Text>{t(driver === 'bot' ? 'demo' : status)}</Text>
        </span>
      ) : name === 'time' ? (
        <Timer precise={decides || !!mode.ms} />
      ) : name === 'speed' ? (
        <Speed />
      ) : (
        <Count name={name} />
      )}
      {decides && <AddonNodes list="figureNodes" />}
    </div>
  );
}

const CLASSES: Record<Variant, string> = {
  full: 'kostky-stats',
  compact: 'kostky-line',
  arena: 'kostky-flanks',
};
const LEFT_OF_ARENA: StatName[] = ['speed', 'time', 'score'];

/** Score, level, lines and status, or what the mode and the goal put in their place. Each figure has a `data-stat`. */
export const StatsPanel = forwardRef<HTMLDivElement, VariantProps>(function StatsPanel(
  { variant = 'full', ...props },
  ref,
) {
  const mode = useStore(useGameView('<StatsPanel>').store.slow, ({ game }) => modeOf(game));
  const names = statsFor(mode, variant);
  const show = (some: StatName[]): ReactElement[] =>
    some.map((name) => <Stat key={name} name={name} variant={variant} mode={mode} />);

  return (
    <div {...withClass(CLASSES[variant], props)} ref={ref}>
      {variant === 'arena' ? (
        <>
          <div>{show(LEFT_OF_ARENA.filter((name) => names.includes(name)))}</div>
          <div>{show(names.filter((name) => !LEFT_OF_ARENA.includes(name)))}</div>
        </>
      ) : (
        show(names)
      )}
    </div>
  );
});
