/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EntryPage, OwnerEntry } from '../entry-list.ts';
import { call, download } from './api.ts';
import type { BoardList } from './Boards.tsx';
import { usePage } from './context.ts';
import { BanDialog, Dialog, Field, Name, Pager, Status, Tag } from './parts.tsx';
import { Replay } from './Replay.tsx';
import { isUntouched, useData } from './use-data.ts';

const QUERIES = { latest: '', ranking: 'period=all&limit=100', unapproved: 'unapproved=1' };

type View = keyof typeof QUERIES;

export function Entries({ board = '', view: given = '' }: { board?: string; view?: string }): VNode {
  const { language, words, formatNumber, formatDate, formatDuration } = usePage();
  const view = board && Object.hasOwn(QUERIES, given) ? (given as View) : 'latest';
  const [before, setBefore] = useState<number>();
  const filter = `board=${encodeURIComponent(board)}`;
  const data = useData<EntryPage>(`entries?${filter}&${QUERIES[view]}&before=${before ?? ''}`, isUntouched);
  const boards = useData<BoardList>('boards').value?.boards ?? [];
  const [dialog, setDialog] = useState<{ kind: 'watch' | 'rename' | 'ban'; entry: OwnerEntry }>();
  const entries = data.value?.entries ?? [];
  const findBoard = (name: string): BoardList['boards'][number] | undefined =>
    boards.find((other) => other.name === name);
  const views: View[] = findBoard(board)?.approveNames
    ? ['ranking', 'latest', 'unapproved']
    : ['ranking', 'latest'];
  const closeDialog = (): void => (setDialog(undefined), data.reload());
  // Czech spreadsheets split at semicolons.
  const separator = language === 'cs' ? 'semicolon' : 'comma';
  const saveCsv = (): Promise<void> =>
    download(
      `entries.csv?${filter}&separator=${separator}&${view === 'ranking' ? QUERIES.ranking : ''}`,
      `${board || 'entries'}.csv`,
    );

  function renderEntry(entry: OwnerEntry): VNode {
    const { id, rank, hidden, ban, bot } = entry;
    const change = (method: 'POST' | 'DELETE', what: string, body?: object) => (): Promise<void> =>
      data.act(() => call(method, `entries/${id}/${what}`, body));
    const byTime = findBoard(entry.board)?.rankedBy === 'time';
    return (
      <li key={id} class={hidden || ban ? 'row entry out' : 'row entry'}>
        {rank && <span class={`place place-${rank}`}>{rank}</span>}
        <div class="who">
          <Name {...entry} />
          <small>{[!board && entry.board, formatDate(entry.at)].filter(Boolean).join(' · ')}</small>
          <div class="tags">
            {entry.unapproved && <Tag tone="warn">{words.unapproved}</Tag>}
            {bot && bot !== 'none' && <Tag tone="warn">{words[bot]}</Tag>}
            {hidden && <Tag>{words.hidden}</Tag>}
            {ban && <Tag tone="bad">{words.banned}</Tag>}
          </div>
        </div>
        <strong class="result">{byTime ? formatDuration(entry.elapsedMs) : formatNumber(entry.score)}</strong>
        <div class="buttons">
          {entry.unapproved && (
            <button class="primary" onClick={change('POST', 'approve', { name: entry.name })}>
              {words.approve}
            </button>
          )}
          <button onClick={() => setDialog({ kind: 'watch', entry })}>{words.watch}</button>
          <button onClick={() => setDialog({ kind: 'rename', entry })}>{words.rename}</button>
          <button onClick={change(hidden ? 'DELETE' : 'POST', 'hide')}>
            {hidden ? words.unhide : words.hide}
          </button>
          <button onClick={ban ? change('DELETE', 'ban') : () => setDialog({ kind: 'ban', entry })}>
            {ban ? words.liftBan : words.ban}
          </button>
        </div>
      </li>
    );
  }

  function renderDialog({ kind, entry }: NonNullable<typeof dialog>): VNode {
    const path = `entries/${entry.id}`;
    if (kind === 'ban')
      return <BanDialog name={entry.name} onBan={() => call('POST', `${path}/ban`)} onClose={closeDialog} />;
    const rename = {
      label: words.save,
      run: (form: FormData) => call('POST', `${path}/name`, { name: form.get('name') }),
    };
    return (
      <Dialog
        title={<Name {...entry} />}
        onClose={closeDialog}
        action={kind === 'rename' ? rename : undefined}
      >
        {kind === 'watch' ? (
          <Replay id={entry.id} />
        ) : (
          <Field label={words.newName}>
            <input name="name" required autocomplete="off" />
          </Field>
        )}
      </Dialog>
    );
  }

  return (
    <>
      <div class="spread">
        <h2>{words.entries}</h2>
        <button onClick={() => data.act(saveCsv)}>{words.csv}</button>
      </div>
      <div class="filters">
        <select
          aria-label={words.board}
          value={board}
          onChange={({ currentTarget }) => (location.hash = `/entries/${currentTarget.value}`)}
        >
          <option value="">{words.allBoards}</option>
          {boards.map(({ name, title }) => (
            <option key={name} value={name}>
              {title ?? name}
            </option>
          ))}
        </select>
        {board && (
          <div class="segments">
            {views.map((name) => (
              <a key={name} href={`#/entries/${board}/${name}`} aria-current={name === view}>
                {words[name]}
              </a>
            ))}
          </div>
        )}
      </div>
      <Status data={data} isEmpty={entries.length === 0} empty={words.noEntries} />
      <ul class="rows">{entries.map(renderEntry)}</ul>
      <Pager isFirst={!before} next={data.value?.next} onPage={setBefore} />
      {dialog && renderDialog(dialog)}
    </>
  );
}
