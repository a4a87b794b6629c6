import { Autoplay, Hint, Sound, Tetris } from 'kostky';
import 'kostky/styles.css';
import { Versus } from 'kostky/versus';
import 'kostky/versus.css';
import { show } from './subject.ts';

const SCENES = {
  match: (
    <Versus strength={10} firstTo={10} seed={1} countdownMs={0} locale="en">
      <Sound />
    </Versus>
  ),
  hint: (
    <Tetris layout="arena" rules="modern" versus seed={1} locale="en">
      <Hint />
    </Tetris>
  ),
  autoplay: (
    <Tetris layout="arena" rules="modern" versus seed={1} locale="en">
      <Autoplay moveMs={30} />
    </Tetris>
  ),
};

declare global {
  interface Window {
    showScene: (name: keyof typeof SCENES) => void;
  }
}

window.showScene = (name) => show(SCENES[name]);
