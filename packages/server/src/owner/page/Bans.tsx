/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnerBan } from '../ban-routes.ts';
import { call } from './api.ts';
import { usePage } from './context.ts';
import { Name, Pager, Status } from './parts.tsx';
import { useData } from './use-data.ts';

export function Bans(): VNode {
  const { words, formatDate } = usePage();
  const [skip, setSkip] = useState<number>();
  const data = useData<{ bans: OwnerBan[]; next: number | null }>(`bans?skip=${skip ?? 0}`);
  const bans = data.value?.bans ?? [];

  return (
    <>
      <div class="spread">
        <h2>{words.bans}</h2>
      </div>
      <Status data={data} isEmpty={bans.length === 0} empty={words.noBans} />
      <ul class="rows">
        {bans.map((ban) => (
          <li key={ban.id} class="row">
            <div class="who">
              <Name {...ban} />
              <small>{formatDate(ban.at)}</small>
            </div>
            <button onClick={() => data.act(() => call('DELETE', `bans/${ban.id}`))}>{words.liftBan}</button>
          </li>
        ))}
      </ul>
      <Pager isFirst={!skip} next={data.value?.next} onPage={setSkip} />
    </>
  );
}
