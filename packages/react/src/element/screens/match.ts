// Apart from replay.tsx, so that a page with only replays does not download the match.
export { MatchViewer } from '../../features/versus/viewer/MatchViewer.tsx';
export { default as styles } from '../../versus.css?inline';
