import { ReplayViewer } from 'kostky';
import 'kostky/styles.css';
import { show } from './subject.ts';

declare global {
  interface Window {
    watch: (replay: string) => void;
  }
}

window.watch = (replay) => show(<ReplayViewer replay={replay} locale="en" />);
