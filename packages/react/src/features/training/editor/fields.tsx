import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages } from '../../../core.ts';
import { useField } from '../../../shared/controls/use-field.ts';
import { PIECE_TYPES } from '../parts/cells.ts';
import { PieceRow } from '../parts/PieceRow.tsx';
import { MAX_QUEUE, type Position } from '../position/position.ts';
import { Refusal } from '../position/Refusal.tsx';
import type { Draft } from './draft.ts';
import { EDITOR_WORDS } from './words.ts';

/** What a fumen always has room for, beside the longest queue. */
const MAX_COMMENT = 500;

/** The queue, the held piece and the comment of a page. */
export function PageFields({ draft, page }: { draft: Draft; page: Position }): ReactElement {
  const { t } = useTetrisMessages(EDITOR_WORDS);
  const lastTyped = useRef<{ name: string; pages: unknown }>(undefined);

  /** Letters that are typed in a row are taken back together. */
  function type(name: 'queue' | 'hold' | 'comment', value: string): void {
    if (value === page[name]) return;
    const last = lastTyped.current;
    draft.edit({ [name]: value }, last?.name === name && last.pages === draft.store.getState().pages);
    lastTyped.current = { name, pages: draft.store.getState().pages };
  }

  const queue = useField<HTMLInputElement>((field) => {
    const pieces = (text: string): string => text.toUpperCase().replace(/[^IJLOSTZ]/g, '');
    const caret = pieces(field.value.slice(0, field.selectionStart!)).length;
    field.value = pieces(field.value).slice(0, Math.max(MAX_QUEUE, page.queue.length));
    field.setSelectionRange(caret, caret);
    type('queue', field.value);
  });
  const hold = useField<HTMLSelectElement>(({ value }) => type('hold', value));
  const comment = useField<HTMLTextAreaElement>(({ value }) => type('comment', value));

  return (
    <>
      <div className="kostky-inline">
        <label className="kostky-list kostky-tight kostky-grow">
          <span className="kostky-label">{t('editor.queue')}</span>
          <input
            className="kostky-field kostky-queue"
            value={page.queue}
            placeholder="IJLOSTZ"
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            {...queue}
          />
        </label>
        <label className="kostky-list kostky-tight kostky-hold">
          <span className="kostky-label">{t('arenaHeld')}</span>
          <select className="kostky-field" value={page.hold} {...hold}>
            <option value="">{t('editor.noPiece')}</option>
            {PIECE_TYPES.map((letter) => (
              <option key={letter}>{letter}</option>
            ))}
          </select>
        </label>
      </div>
      {page.queue && <PieceRow label={t('arenaNext')} types={page.queue} />}
      <label className="kostky-list kostky-tight">
        <span className="kostky-label">{t('editor.comment')}</span>
        <textarea className="kostky-field" value={page.comment} maxLength={MAX_COMMENT} {...comment} />
      </label>
    </>
  );
}

/** Loads a fumen as soon as one is in it, and else says what is wrong. */
export function PasteField({ draft }: { draft: Draft }): ReactElement {
  const { t } = useTetrisMessages(EDITOR_WORDS);
  const refusal = useStore(draft.store, (state) => state.refusal);
  const [text, setText] = useState('');
  const field = useField<HTMLInputElement>(({ value }) => {
    if (value === text) return;
    if (!value) draft.store.setState({ refusal: undefined });
    if (value) draft.load(value);
    setText(value);
  });

  // After an edit the text no longer shows the pages, and pasting it again must load it again.
  useEffect(() => draft.store.subscribe((now, before) => now.pages !== before.pages && setText('')), [draft]);

  return (
    <>
      <label className="kostky-list kostky-tight">
        <span className="kostky-label">{t('editor.fumen')}</span>
        <input
          className="kostky-field"
          value={text}
          placeholder={t('editor.paste')}
          autoComplete="off"
          spellCheck={false}
          onFocus={({ target }) => target.select()}
          // A paste replaces the last one, wherever the caret is.
          onPaste={({ currentTarget }) => currentTarget.select()}
          {...field}
        />
      </label>
      {refusal && <Refusal reason={refusal} />}
    </>
  );
}
