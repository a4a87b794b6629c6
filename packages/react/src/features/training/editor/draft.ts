import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Cell } from '../../../engine.ts';
import { readFumen, writeFumen } from '../../../fumen.ts';
import { rowsOf, withCells } from '../parts/cells.ts';
import { isFull, padRows, positionOf, setupOf, withoutSky, type Position } from '../position/position.ts';

interface Pages {
  pages: readonly Position[];
  index: number;
}

export interface DraftState extends Pages {
  /** What `takeBack` goes back to, the latest last. */
  earlier: readonly Pages[];
  /** Why the last text was not loaded. */
  refusal?: string;
  /** A piece's letter, `G`, or `.` for the eraser. */
  brush: string;
}

export interface Draft {
  store: StoreApi<DraftState>;
  /** Changes the page on show. With `goesOn` it is a part of the last change, as the rest of a stroke is. */
  edit: (change: Partial<Position>, goesOn?: boolean) => void;
  paint: (cells: Cell[], fill: string, goesOn?: boolean) => void;
  mirror: () => void;
  clear: () => void;
  addPage: () => void;
  removePage: () => void;
  /** If the text has no good fumen, the pages stay. */
  load: (text: string) => void;
  takeBack: () => void;
}

const BLANK: Position = { rows: rowsOf(), queue: '', hold: '', comment: '' };
const MIRRORED: Record<string, string> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

const swapHands = <Text extends string>(text: Text): Text =>
  text.replace(/[JLSZ]/g, (letter) => MIRRORED[letter]!) as Text;

/** Nothing if the pages are too many or too long for a fumen. */
export function fumenOf(pages: readonly Position[]): string | undefined {
  try {
    return writeFumen(
      pages.map((page) => ({ ...(page.opened ?? { setup: setupOf(page) }), comment: page.comment })),
    );
  } catch {
    return undefined;
  }
}

function opened(text: string): Partial<DraftState> {
  const read = readFumen(text);
  return read.ok ? { pages: read.value.map(positionOf) } : { refusal: read.reason };
}

export function createDraft(text: string | undefined): Draft {
  const first: DraftState = {
    pages: [BLANK],
    index: 0,
    earlier: [],
    brush: 'G',
    ...(text ? opened(text) : {}),
  };
  const store = createStore(() => first);
  const current = (): Position => store.getState().pages[store.getState().index]!;

  const change = (next: (now: Pages) => Partial<Pages>, goesOn = false): void =>
    store.setState(({ pages, index, earlier }) => ({
      ...next({ pages, index }),
      earlier: goesOn ? earlier : [...earlier, { pages, index }],
      refusal: undefined,
    }));

  const edit: Draft['edit'] = (changed, goesOn) => {
    const isOnlyComment = Object.keys(changed).every((name) => name === 'comment');
    const edited = { ...current(), ...changed, ...(!isOnlyComment && { opened: undefined }) };
    change(
      ({ pages, index }) => ({ pages: pages.map((page, at) => (at === index ? edited : page)) }),
      goesOn,
    );
  };

  return {
    store,
    edit,
    load(given) {
      const { pages, refusal } = opened(given);
      if (pages) change(() => ({ pages, index: 0 }));
      else store.setState({ refusal });
    },
    paint: (cells, fill, goesOn) => edit({ rows: withCells(current().rows, cells, fill) }, goesOn),
    mirror() {
      const { rows, queue, hold } = current();
      const flipped = rows.map((row) => swapHands([...row].reverse().join('')));
      edit({ rows: flipped, queue: swapHands(queue), hold: swapHands(hold) });
    },
    clear: () => edit(BLANK),
    addPage() {
      const rows = padRows(withoutSky(current().rows).filter((row) => !isFull(row)));
      const copy = { ...current(), rows, comment: '', opened: undefined };
      change(({ pages, index }) => ({
        pages: [...pages.slice(0, index + 1), copy, ...pages.slice(index + 1)],
        index: index + 1,
      }));
    },
    removePage: () =>
      change(({ pages, index }) => ({
        pages: pages.length > 1 ? pages.filter((_, at) => at !== index) : [BLANK],
        index: Math.max(0, index - 1),
      })),
    takeBack: () => store.setState(({ earlier }) => ({ ...earlier.at(-1), earlier: earlier.slice(0, -1) })),
  };
}
