import { check } from '../../core/dom/errors.ts';

/** A text that a viewer shows at one moment of its replay. */
export interface ReplayNote {
  /** In milliseconds of the game's time. */
  atMs: number;
  text: string;
}

/** Of the game's time, so a note stays while the replay is paused. */
const SHOWN_MS = 8000;

const isNote = (note: Partial<ReplayNote> | null): boolean =>
  check(
    typeof note?.atMs === 'number' && note.atMs >= 0 && typeof note.text === 'string',
    'each of notes',
    '{ atMs, text } with a time from 0',
    note,
  );

/** The good notes in order of time, one for each moment. One that is past the end shows at the end. */
export function readNotes(notes: readonly ReplayNote[], totalMs: number): ReplayNote[] {
  if (!check(Array.isArray(notes), 'notes', 'a list', notes)) return [];
  const texts = new Map<number, string>();
  for (const note of notes.filter(isNote).sort((a, b) => a.atMs - b.atMs)) {
    const atMs = Math.min(Math.round(note.atMs), totalMs);
    texts.set(atMs, texts.has(atMs) ? `${texts.get(atMs)}\n${note.text}` : note.text);
  }
  return Array.from(texts, ([atMs, text]) => ({ atMs, text }));
}

export const noteAt = (notes: readonly ReplayNote[], ms: number): ReplayNote | undefined =>
  notes.filter(({ atMs }) => atMs <= ms && ms < atMs + SHOWN_MS).at(-1);
