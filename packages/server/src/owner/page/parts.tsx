/** @jsxImportSource preact */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { usePage } from './context.ts';
import type { Data } from './use-data.ts';

interface Children {
  children?: ComponentChildren;
}

export const Tag = ({ tone = '', children }: Children & { tone?: '' | 'good' | 'warn' | 'bad' }): VNode => (
  <span class={`tag ${tone}`}>{children}</span>
);

/** A player's name, and the site's id for them. */
export function Name({ name, user }: { name: string; user: string | null }): VNode {
  const { words } = usePage();
  return (
    <span class="name" translate={false}>
      <bdi>{name || words.noName}</bdi>
      {user !== null && <bdi class="user">{user}</bdi>}
    </span>
  );
}

export const Field = ({ label, help, children }: Children & { label: string; help?: string }): VNode => (
  <label class="field">
    <span>{label}</span>
    {children}
    {help && <small>{help}</small>}
  </label>
);

/** Says that a list loads, has failed or is empty. */
export function Status({
  data,
  isEmpty,
  empty,
}: {
  data: Data<unknown>;
  isEmpty: boolean;
  empty: string;
}): VNode | null {
  const { words, explain } = usePage();
  if (data.error)
    return (
      <p class="alert" role="alert">
        {explain(data.error)}
      </p>
    );
  if (!data.value) return <p class="empty">{words.loading}</p>;
  return isEmpty ? <p class="empty">{empty}</p> : null;
}

interface PagerProps {
  isFirst: boolean;
  next: number | null | undefined;
  onPage: (cursor: number | undefined) => void;
}

export function Pager({ isFirst, next, onPage }: PagerProps): VNode {
  const { words } = usePage();
  const turnTo = (cursor: number | undefined) => (): void => (onPage(cursor), scrollTo(0, 0));
  return (
    <div class="buttons pager">
      {!isFirst && <button onClick={turnTo(undefined)}>{words.newest}</button>}
      {!!next && <button onClick={turnTo(next)}>{words.older}</button>}
    </div>
  );
}

interface DialogProps extends Children {
  title: ComponentChildren;
  onClose: () => void;
  /** The main button. The dialog closes once `run` has succeeded, and otherwise shows why not. */
  action?: { label: string; isDangerous?: boolean; run: (form: FormData) => Promise<unknown> };
}

export function Dialog({ title, onClose, action, children }: DialogProps): VNode {
  const { words, explain } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const [error, setError] = useState<unknown>();
  const [isBusy, setBusy] = useState(false);
  const close = (): void => dialog.current?.close();
  // A plain effect runs a frame later, and a key that is pressed meanwhile would miss the dialog.
  useLayoutEffect(() => dialog.current!.showModal(), []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy || !action) return;
    setBusy(true);
    await action.run(new FormData(event.target as HTMLFormElement)).then(close, setError);
    setBusy(false);
  }

  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="dialog-title">
      <form onSubmit={submit}>
        <h2 id="dialog-title">{title}</h2>
        {children}
        {!!error && (
          <p class="alert" role="alert">
            {explain(error)}
          </p>
        )}
        <div class="buttons end">
          <button type="button" onClick={close}>
            {action ? words.cancel : words.done}
          </button>
          {action && (
            <button class={action.isDangerous ? 'danger' : 'primary'} aria-busy={isBusy}>
              {action.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

export function BanDialog({
  name,
  onBan,
  onClose,
}: {
  name: string;
  onBan: () => Promise<unknown>;
  onClose: () => void;
}): VNode {
  const { words } = usePage();
  return (
    <Dialog
      title={<Name name={name} user={null} />}
      onClose={onClose}
      action={{ label: words.ban, isDangerous: true, run: onBan }}
    >
      <p>{words.banAsk}</p>
    </Dialog>
  );
}
