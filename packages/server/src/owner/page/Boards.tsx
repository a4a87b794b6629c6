/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { stateOf } from '../../leaderboard/board-state.ts';
import type { OwnerBoard } from '../board-routes.ts';
import { call } from './api.ts';
import { BoardForm, saveBoard } from './BoardForm.tsx';
import { usePage, type Page } from './context.ts';
import { Dialog, Status, Tag } from './parts.tsx';
import { SITE } from './site.ts';
import { useData } from './use-data.ts';

export interface BoardList {
  boards: OwnerBoard[];
  /** The server's time. */
  now: string;
}

const always = (): boolean => true;

function describeGames(
  { options: { rules = 'classic', mode = 'endless', goal } }: OwnerBoard,
  { words, formatNumber, formatDuration }: Page,
): string {
  const goals = Object.entries(goal ?? {}).map(([kind, value]) =>
    kind === 'ms'
      ? `${words.time}: ${formatDuration(value)}`
      : `${words[kind as 'lines'] ?? kind}: ${formatNumber(value)}`,
  );
  const game = goals.length > 0 ? goals : [words[mode as 'endless'] ?? mode];
  return [typeof rules === 'string' ? words[rules] : words.custom, ...game].join(' · ');
}

export function Boards(): VNode {
  const page = usePage();
  const { words, formatDate } = page;
  const data = useData<BoardList>('boards', always);
  const [dialog, setDialog] = useState<
    { kind: 'form'; board?: OwnerBoard } | { kind: 'close'; board: OwnerBoard }
  >();
  const { boards = [], now = '' } = data.value ?? {};
  const closeDialog = (): void => (setDialog(undefined), data.reload());

  async function closeNow(board: OwnerBoard): Promise<void> {
    await saveBoard({ ...board, closesAt: (await call<BoardList>('GET', 'boards')).now });
  }

  function renderBoard(board: OwnerBoard): VNode {
    const { name, opensAt, closesAt } = board;
    const state = stateOf(board, now);
    return (
      <li key={name} class={`card board ${state}`}>
        <div class="spread">
          <h3 translate={false}>{board.title ?? name}</h3>
          <Tag tone={({ open: 'good', notOpen: 'warn', closed: '' } as const)[state]}>{words[state]}</Tag>
        </div>
        <p>{describeGames(board, page)}</p>
        <p class="muted">
          {opensAt && <span>{`${words.opensAt}: ${formatDate(opensAt)}`}</span>}
          {closesAt && <span>{`${words.closesAt}: ${formatDate(closesAt)}`}</span>}
          {!opensAt && !closesAt && words.noEnd}
        </p>
        <div class="tags">
          {board.title && <Tag>{name}</Tag>}
          {board.daily && <Tag>{words.daily}</Tag>}
          {board.approveNames && <Tag>{words.approveNames}</Tag>}
        </div>
        <div class="buttons">
          {board.hasUnapproved && (
            <a class="primary" href={`#/entries/${name}/unapproved`}>
              {words.unapproved}
            </a>
          )}
          <a href={`#/entries/${name}/ranking`}>{words.entries}</a>
          {SITE && (
            <>
              <a href={`${SITE}board/${name}`} target="_blank">
                {words.game}
              </a>
              <a href={`${SITE}board/${name}/screen`} target="_blank">
                {words.bigScreen}
              </a>
            </>
          )}
          <button onClick={() => setDialog({ kind: 'form', board })}>{words.edit}</button>
          {state === 'open' && (
            <button onClick={() => setDialog({ kind: 'close', board })}>{words.close}</button>
          )}
          {state === 'closed' && (
            <button onClick={() => data.act(() => saveBoard({ ...board, closesAt: undefined }))}>
              {words.reopen}
            </button>
          )}
          {state !== 'open' && !board.inConfig && !board.hasEntries && (
            <button onClick={() => data.act(() => call('DELETE', `boards/${name}`))}>{words.remove}</button>
          )}
        </div>
      </li>
    );
  }

  return (
    <>
      <div class="spread">
        <h2>{words.boards}</h2>
        <button class="primary" onClick={() => setDialog({ kind: 'form' })}>
          {words.newBoard}
        </button>
      </div>
      <Status data={data} isEmpty={boards.length === 0} empty={words.noBoards} />
      <ul class="boards">{[...boards].reverse().map(renderBoard)}</ul>
      {dialog?.kind === 'form' && <BoardForm board={dialog.board} onClose={closeDialog} />}
      {dialog?.kind === 'close' && (
        <Dialog
          title={dialog.board.title ?? dialog.board.name}
          onClose={closeDialog}
          action={{ label: words.close, isDangerous: true, run: () => closeNow(dialog.board) }}
        >
          <p>{words.closeAsk}</p>
        </Dialog>
      )}
    </>
  );
}
