import { OnlineVersus } from 'kostky/online';
import 'kostky/styles.css';
import 'kostky/online.css';
import { createRoot } from 'react-dom/client';

const server = new URLSearchParams(location.search).get('server')!;

createRoot(document.getElementById('root')!).render(<OnlineVersus server={server} locale="en" />);
