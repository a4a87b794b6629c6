// Loaded only for the record of a match.
import 'kostky/versus.css';

export { MatchViewer as default } from 'kostky/versus';
