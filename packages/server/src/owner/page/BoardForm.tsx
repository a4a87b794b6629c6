/** @jsxImportSource preact */
import type { GameOptions } from '@kostky/rules';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardConfig } from '../../config.ts';
import { call } from './api.ts';
import { nameFor } from './board-name.ts';
import { usePage } from './context.ts';
import { Dialog, Field } from './parts.tsx';
import { SITE } from './site.ts';

const MODES = ['ultra', 'sprint', 'endless'] as const;
const GOALS = {
  goalScore: { unit: 'score', usual: 1500, toGoal: (score: number) => ({ score }) },
  goalLines: { unit: 'lines', usual: 20, toGoal: (lines: number) => ({ lines }) },
  goalMinutes: { unit: 'minutes', usual: 3, toGoal: (minutes: number) => ({ ms: minutes * 60_000 }) },
} as const;

type Goal = keyof typeof GOALS;
type Game = (typeof MODES)[number] | Goal;

const isGoal = (game: Game): game is Goal => game in GOALS;

export const saveBoard = ({
  name,
  title,
  options,
  daily,
  approveNames,
  opensAt,
  closesAt,
}: BoardConfig): Promise<unknown> =>
  call('POST', 'boards', { name, title, options, daily, approveNames, opensAt, closesAt });

/** As a `datetime-local` field has it. */
function toLocalTime(iso: string | undefined): string {
  if (!iso) return '';
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 'yyyy-mm-ddThh:mm'.length);
}

/** A time that was left alone keeps its seconds. */
const readTime = (typed: string, before: string | undefined): string | undefined =>
  typed === toLocalTime(before) ? before : typed ? new Date(typed).toISOString() : undefined;

const Switch = ({
  name,
  label,
  help,
  isOn,
}: Record<'name' | 'label' | 'help', string> & { isOn?: boolean }): VNode => (
  <label class="switch">
    <input type="checkbox" name={name} defaultChecked={isOn} />
    <span>
      {label}
      <small>{help}</small>
    </span>
  </label>
);

/** Makes a board, or changes the title, the times and the approval of `board`. */
export function BoardForm({
  board,
  onClose,
}: {
  board: BoardConfig | undefined;
  onClose: () => void;
}): VNode {
  const { words } = usePage();
  const [game, setGame] = useState<Game>('ultra');

  async function readNewBoard(form: FormData): Promise<BoardConfig> {
    const { boards } = await call<{ boards: BoardConfig[] }>('GET', 'boards');
    const taken = boards.map((other) => other.name);
    const name = `${form.get('name') ?? ''}`.trim().toLowerCase() || nameFor(`${form.get('title')}`, taken);
    if (taken.includes(name)) throw new Error(words.nameTaken);
    const rules = form.get('rules') as GameOptions['rules'];
    const ending = isGoal(game) ? { goal: GOALS[game].toGoal(Number(form.get('amount'))) } : { mode: game };
    return { name, options: { rules, ...ending }, daily: form.has('daily') };
  }

  async function save(form: FormData): Promise<void> {
    const opensAt = readTime(`${form.get('opensAt')}`, board?.opensAt);
    const closesAt = readTime(`${form.get('closesAt')}`, board?.closesAt);
    if (opensAt && closesAt && closesAt <= opensAt) throw new Error(words.closesFirst);
    await saveBoard({
      ...(board ?? (await readNewBoard(form))),
      ...(SITE && { title: `${form.get('title')}`.trim() || undefined }),
      opensAt,
      closesAt,
      approveNames: form.has('approveNames'),
    });
  }

  return (
    <Dialog
      title={board?.title ?? board?.name ?? words.newBoard}
      onClose={onClose}
      action={{ label: board ? words.save : words.create, run: save }}
    >
      {SITE && (
        <Field label={words.boardName}>
          <input
            name="title"
            required={!board}
            maxLength={80}
            defaultValue={board?.title}
            autocomplete="off"
          />
        </Field>
      )}
      {!board && (
        <>
          {!SITE && (
            <Field label={words.boardName} help={words.boardNameHelp}>
              <input
                name="name"
                required
                pattern="\s*[A-Za-z0-9][\w\-]{0,39}\s*"
                autocapitalize="off"
                autocomplete="off"
              />
            </Field>
          )}
          <div class="pair">
            <Field label={words.rules}>
              <select name="rules">
                <option value="modern">{words.modern}</option>
                <option value="classic">{words.classic}</option>
              </select>
            </Field>
            <Field label={words.game}>
              <select value={game} onChange={({ currentTarget }) => setGame(currentTarget.value as Game)}>
                {[...MODES, ...(Object.keys(GOALS) as Goal[])].map((name) => (
                  <option key={name} value={name}>
                    {words[name]}
                  </option>
                ))}
              </select>
            </Field>
          </div>
          {isGoal(game) && (
            <Field key={game} label={words[GOALS[game].unit]}>
              <input name="amount" type="number" min={1} required defaultValue={GOALS[game].usual} />
            </Field>
          )}
        </>
      )}
      <div class="pair">
        {(['opensAt', 'closesAt'] as const).map((name) => (
          <Field key={name} label={words[name]}>
            <input
              name={name}
              type="datetime-local"
              min="1970-01-01T00:00"
              max="9999-01-01T00:00"
              defaultValue={toLocalTime(board?.[name])}
            />
          </Field>
        ))}
      </div>
      {!board && <Switch name="daily" label={words.daily} help={words.dailyHelp} />}
      <Switch
        name="approveNames"
        label={words.approveNames}
        help={words.approveNamesHelp}
        isOn={board?.approveNames}
      />
    </Dialog>
  );
}
