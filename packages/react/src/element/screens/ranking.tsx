import { checkProps, Ranking, type RankingProps } from '../../features/leaderboard/ranking/Ranking.tsx';
import styles from '../../leaderboard.css?inline';
import unbounded from './unbounded.css?inline';
import { viewOf } from './screen.tsx';

export const View = viewOf({
  styles: [styles, unbounded],
  check: (props) => checkProps(props as RankingProps),
  Content: ({ props }) => (
    // The element's `title` is the heading, and should not show as a tooltip too.
    <div title="">
      <Ranking {...props} />
    </div>
  ),
});
