import { act, render } from '@testing-library/react';
import { useTetrisControls, type TetrisControls } from 'kostky';
import { activePiece, formatBoard, type Move } from 'kostky/engine';
import { StrictMode, type ComponentType } from 'react';
import { click, textsOf, wait } from '../../../../testing/game.tsx';

/** Renders a puzzle or a drill under StrictMode, and gives what a player can reach of it. */
export function show<Props extends object>(Component: ComponentType<Props>, props: Props) {
  let controls!: TetrisControls;
  function Probe() {
    controls = useTetrisControls();
    return null;
  }
  const tree = (changes?: Partial<Props>) => (
    <StrictMode>
      <Component locale="en" {...props} {...changes}>
        <Probe />
      </Component>
    </StrictMode>
  );
  const view = render(tree());
  const find = (selector: string) => view.container.querySelector<HTMLElement>(selector);
  const button = (name: string | RegExp) =>
    [...view.container.querySelectorAll('button')].find((element) =>
      (element.getAttribute('aria-label') ?? element.textContent!).match(
        typeof name === 'string' ? `^${name}$` : name,
      ),
    )!;

  return {
    find,
    button,
    unmount: view.unmount,
    update: (changes: Partial<Props>) => view.rerender(tree(changes)),
    press(name: string | RegExp) {
      click(button(name));
      wait(0);
    },
    play: (...moves: Move[]) => moves.forEach((type) => act(() => controls.dispatch({ type }))),
    state: () => controls.getState(),
    piece: () => activePiece(controls.getState())?.type,
    stack: () => formatBoard(controls.getState()).replace(/^(\.{10}\n?)+/, ''),
    brief: () => textsOf(find('.kostky-brief [aria-live]')),
    notice: () => textsOf(find('.kostky-word [role="status"]')).join(' '),
    toCome: () => textsOf(find('.kostky-playfield > .kostky-unseen'))[0],
  };
}
