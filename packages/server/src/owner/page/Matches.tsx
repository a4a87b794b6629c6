/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { call } from './api.ts';
import { usePage } from './context.ts';
import { BanDialog, Dialog, Field, Name, Pager, Status, Tag } from './parts.tsx';
import { SITE } from './site.ts';
import { isUntouched, useData } from './use-data.ts';

interface Standing {
  place: number;
  name: string;
  user: string | null;
  ban: string | null;
  forfeit: string | null;
  canBan: boolean;
}

interface Match {
  id: string;
  format: 'duel' | 'race' | 'battle' | 'knockout';
  code: string;
  at: string;
  standings: Standing[];
}

function DuelForm({ onCode, onClose }: { onCode: (code: string) => void; onClose: () => void }): VNode {
  const { words } = usePage();
  async function create(form: FormData): Promise<void> {
    const players = form
      .getAll('user')
      .map((user) => `${user}`.trim())
      .filter(Boolean);
    if (players.length === 1) throw new Error(words.bothUsers);
    const room = await call<{ code: string }>('POST', 'rooms', {
      format: 'duel',
      players: players.length ? players : undefined,
    });
    onCode(room.code);
  }
  return (
    <Dialog title={words.newDuel} onClose={onClose} action={{ label: words.create, run: create }}>
      <div class="pair">
        {[words.firstUser, words.secondUser].map((label) => (
          <Field key={label} label={label}>
            <input name="user" autocapitalize="off" autocomplete="off" />
          </Field>
        ))}
      </div>
      <p class="muted">{words.duelHelp}</p>
    </Dialog>
  );
}

export function Matches(): VNode {
  const { words, formatDate } = usePage();
  const [before, setBefore] = useState<number>();
  const data = useData<{ matches: Match[]; next: number | null }>(
    `matches?before=${before ?? ''}`,
    isUntouched,
  );
  const [banning, setBanning] = useState<{ id: string; position: number; name: string }>();
  const [isMaking, setMaking] = useState(false);
  const [code, setCode] = useState<string>();
  const matches = data.value?.matches ?? [];

  function renderStanding(id: string, standing: Standing, position: number): VNode {
    const { place, name, ban, forfeit, canBan } = standing;
    return (
      <li key={position} class="standing">
        <span class={`place place-${place}`}>{place}</span>
        <div class="who">
          <Name {...standing} />
          <div class="tags">
            {forfeit && <Tag>{words.forfeit}</Tag>}
            {ban && <Tag tone="bad">{words.banned}</Tag>}
          </div>
        </div>
        {ban && (
          <button onClick={() => data.act(() => call('DELETE', `bans/${ban}`))}>{words.liftBan}</button>
        )}
        {canBan && !ban && <button onClick={() => setBanning({ id, position, name })}>{words.ban}</button>}
      </li>
    );
  }

  return (
    <>
      <div class="spread">
        <h2>{words.matches}</h2>
        <button class="primary" onClick={() => setMaking(true)}>
          {words.newDuel}
        </button>
      </div>
      {code && (
        <div class="card duel" role="status">
          <strong translate={false}>{code}</strong>
          <p>
            {SITE ? words.duelCode : words.duelReady}{' '}
            <code>
              {SITE && '/duel'}?room={code}
            </code>
          </p>
        </div>
      )}
      <Status data={data} isEmpty={matches.length === 0} empty={words.noMatches} />
      <ul class="rows matches">
        {matches.map(({ id, format, code, at, standings }) => (
          <li key={id} class="card">
            <div class="spread">
              <h3>
                {words[format]} <code>{code}</code>
              </h3>
              <small>{formatDate(at)}</small>
            </div>
            <ol>{standings.map((standing, position) => renderStanding(id, standing, position))}</ol>
            {SITE && (
              <div class="buttons">
                <a href={`${SITE}replay?match=${id}`} target="_blank">
                  {words.watch}
                </a>
              </div>
            )}
          </li>
        ))}
      </ul>
      <Pager isFirst={!before} next={data.value?.next} onPage={setBefore} />
      {isMaking && <DuelForm onCode={setCode} onClose={() => setMaking(false)} />}
      {banning && (
        <BanDialog
          name={banning.name}
          onBan={() => call('POST', `matches/${banning.id}/ban`, { position: banning.position })}
          onClose={() => (setBanning(undefined), data.reload())}
        />
      )}
    </>
  );
}
