import { Review } from '../../features/coach/review/Review.tsx';
import styles from '../../training.css?inline';
import { viewOf } from './screen.tsx';
import unbounded from './unbounded.css?inline';
import { useReplayText } from './use-replay-text.ts';

export const View = viewOf({
  styles: [styles, unbounded],
  check({ player = 0 }) {
    if (player !== 0 && player !== 1) throw new Error(`It must be 0 or 1, not ${JSON.stringify(player)}.`);
  },
  Content: function Content({ host, props, addons }) {
    const replay = useReplayText(host, props.replay);
    return (
      <Review {...props} replay={replay}>
        {addons}
      </Review>
    );
  },
});
