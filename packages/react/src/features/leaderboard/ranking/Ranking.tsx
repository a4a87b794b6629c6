import { useEffect, useMemo, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import type { TetrisProviderProps } from '../../../core.ts';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import { readLocale } from '../../../core/components/settings.ts';
import { checkOneOf } from '../../../core/dom/errors.ts';
import { wordsFor } from '../../../core/messages/locales.ts';
import { createTranslator } from '../../../core/messages/translator.ts';
import { QrCode } from '../../../shared/controls/QrCode.tsx';
import { keepScreenOn } from '../../../shared/controls/wake-lock.ts';
import { checkAddress, resolveAddress } from '../../../shared/player/address.ts';
import { createCall } from '../../../shared/player/request.ts';
import type { Token } from '../../../shared/player/token.ts';
import { WORDS } from '../screen/words.ts';
import { Deadline } from './Deadline.tsx';
import { follow, type Followed } from './follow.ts';
import { Rows } from './Rows.tsx';
import { boardSource, ladderSource, type Source } from './source.ts';
import { useOwnId } from './use-own-id.ts';
import { RANKING_WORDS } from './words.ts';

/** The props of `Ranking`. */
export interface RankingProps extends RootProps, Pick<TetrisProviderProps, 'locale' | 'theme' | 'messages'> {
  /**
   * The address under which the server has its `api/`, whole or relative to the page.
   * @default '/'
   */
  server?: string;
  /**
   * One of the server's boards.
   * @default 'classic'
   */
  board?: string;
  /**
   * Shows the ladder of rated online matches in place of a board.
   * @default false
   */
  ladder?: boolean;
  /**
   * The UTC day, the week or all time. A daily board always shows today.
   * @default 'all'
   */
  period?: 'day' | 'week' | 'all';
  /**
   * How many rows, from 1 to 100.
   * @default 10
   */
  limit?: number;
  /** The heading. By default it says what kind of ranking this is. */
  title?: string;
  /** The page where people play. It is shown with a QR code. */
  joinUrl?: string;
  /**
   * With `'screen'` it fills the window's height in large letters, and keeps the display on.
   * @default 'page'
   */
  view?: 'page' | 'screen';
  /** The JWT that your site has signed for its user, or a function that gives it. That user's row is marked. */
  token?: Token;
}

const MAX_ROWS = 100;

export function checkProps({ server = '/', limit = 10, period = 'all', view = 'page' }: RankingProps): void {
  checkAddress('<Ranking server>', server);
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_ROWS)
    throw new Error(
      `kostky: <Ranking limit> must be a whole number from 1 to ${MAX_ROWS}, not ${JSON.stringify(limit)}.`,
    );
  if (!['day', 'week', 'all'].includes(period))
    throw new Error(
      `kostky: <Ranking period> must be "day", "week" or "all", not ${JSON.stringify(period)}.`,
    );
  if (view !== 'page' && view !== 'screen')
    throw new Error(`kostky: <Ranking view> must be "page" or "screen", not ${JSON.stringify(view)}.`);
}

/** A board or the ladder that follows the server live. It stands alone, on a page or on a big screen. */
export function Ranking(props: RankingProps): ReactElement {
  const {
    server = '/',
    board = 'classic',
    ladder = false,
    period = 'all',
    limit = 10,
    joinUrl,
    view = 'page',
  } = props;
  const { theme: givenTheme = 'dark', messages } = props;
  checkProps(props);
  const locale = readLocale(props.locale ?? 'cs', messages);
  const theme = checkOneOf('theme', givenTheme, ['dark', 'light', 'auto']) ? givenTheme : 'dark';
  const root = useRef<HTMLDivElement>(null);
  const words = useMemo(
    () =>
      createTranslator(locale, {
        ...wordsFor(WORDS, locale),
        ...wordsFor(RANKING_WORDS, locale),
        ...messages,
      }),
    [locale, messages],
  );
  const source = useMemo(
    () => (ladder ? ladderSource(limit) : boardSource(board, period, limit)),
    [ladder, board, period, limit],
  );
  const [last, setLast] = useState<Followed & { source: Source }>();
  const { snapshot, climbs, problem } = last?.source === source ? last : ({} as Partial<Followed>);
  const ownId = useOwnId(server, source, props.token);
  const [joinLink, setJoinLink] = useState<string>();

  useEffect(() => {
    const page = root.current!.ownerDocument.defaultView!;
    const call = createCall(resolveAddress(server, page));
    return follow(
      root.current!,
      () => source.load(call),
      (followed) => setLast({ ...followed, source }),
    );
  }, [server, source]);

  // The page's address is not known on a server.
  useEffect(
    () => setJoinLink(joinUrl && new URL(joinUrl, root.current!.ownerDocument.baseURI).href),
    [joinUrl],
  );
  useEffect(
    () => (view === 'screen' ? keepScreenOn(root.current!.ownerDocument.defaultView!) : undefined),
    [view],
  );

  useEffect(() => {
    if (problem === 'unknownBoard')
      console.error(`kostky: the server at "${server}" has no board "${board}".`);
  }, [problem, server, board]);

  const { t } = words;
  const kind = ladder ? 'ranking.ladder' : snapshot?.daily ? 'leaderboard.daily' : 'leaderboard.title';
  const title = props.title ?? t(kind);
  const hasPeriod = !ladder && !snapshot?.daily && period !== 'all';
  const isClosed = !!snapshot?.closesAt && snapshot.closesAt <= Date.now() + snapshot.clockOffsetMs;
  const empty = t(ladder ? 'ranking.emptyLadder' : isClosed ? 'ranking.emptyClosed' : 'leaderboard.empty');
  const status = problem
    ? t(snapshot ? 'ranking.reconnecting' : 'leaderboard.unavailable')
    : snapshot
      ? ''
      : t('ranking.loading');

  return (
    <div
      ref={root}
      id={props.id}
      className={`kostky kostky-ranking ${props.className ?? ''}`.trim()}
      style={{ '--_k-rows': limit, ...props.style } as CSSProperties}
      role="region"
      aria-label={title}
      lang={locale}
      data-theme={theme}
      data-view={view}
    >
      <div className="kostky-ranking-frame">
        <div className="kostky-ranking-head">
          <div role="heading" aria-level={2} className="kostky-ranking-title">
            {hasPeriod ? `${title} · ${t(`leaderboard.${period}`)}` : title}
          </div>
          {snapshot && <Deadline snapshot={snapshot} words={words} />}
        </div>
        <div className="kostky-ranking-list">
          {snapshot && climbs && snapshot.rows.length > 0 && <Rows {...{ snapshot, climbs, ownId, words }} />}
          {snapshot?.rows.length === 0 && (
            <div key={empty} className="kostky-ranking-empty">
              {empty}
            </div>
          )}
          <div role="status" className={snapshot ? 'kostky-ranking-status' : 'kostky-ranking-empty'}>
            {status && <span key={status}>{status}</span>}
          </div>
        </div>
        {joinLink && !isClosed && (
          <div className="kostky-ranking-join">
            <QrCode text={joinLink} label={t('ranking.join')} />
            <strong>{t('ranking.join')}</strong>
            <a href={joinLink} translate="no">
              {joinLink.replace(/^https?:\/\/|\/$/g, '')}
            </a>
          </div>
        )}
      </div>
    </div>
  );
}
