// The script of every page. It runs before that of the custom elements, so they start with what it sets.
import { isLocalHost } from '../local-host.ts';
import { showMatches } from './matches.ts';
import { ROOT, writeTime } from './page.ts';
import './pages.css';

const PLAYING = '[data-status=playing], [data-countdown], [data-phase=playing], [data-phase=roundOver]';

const isLocal = isLocalHost(location.hostname);

/** Tells an element where its QR code or its invitation leads. */
function share(element: HTMLElement): void {
  const { publicUrl, networkUrl } = document.body.dataset;
  const site = publicUrl || (isLocal && networkUrl);
  const inviteUrl = new URL(element.dataset.shares!, site ? `${site}/` : ROOT).href;
  const leaderboard = element.getAttribute('leaderboard');
  if (leaderboard)
    element.setAttribute('leaderboard', JSON.stringify({ ...JSON.parse(leaderboard), inviteUrl }));
  else element.setAttribute(element.localName === 'kostky-ranking' ? 'join-url' : 'invite-url', inviteUrl);
}

/** Lets the stylesheet take the bar away while a game runs. No selector reaches into a shadow root. */
async function markPlay(element: HTMLElement): Promise<void> {
  await customElements.whenDefined(element.localName);
  const root = element.shadowRoot!;
  new MutationObserver(() =>
    document.body.classList.toggle('playing', !!root.querySelector(PLAYING)),
  ).observe(root, { subtree: true, attributeFilter: ['data-status', 'data-countdown', 'data-phase'] });
}

const element = document.querySelector<HTMLElement>('[data-shares]');
// On a phone, a ranking is a list to read, with no QR code.
if (element?.localName === 'kostky-ranking' && matchMedia('(max-width: 599px)').matches) {
  element.setAttribute('view', 'page');
} else if (element) {
  share(element);
  void markPlay(element);
}

for (const note of document.querySelectorAll<HTMLElement>('[data-local-only]')) note.hidden = !isLocal;
for (const time of document.querySelectorAll('time')) writeTime(time, time.dateTime);

const matches = document.getElementById('matches');
if (matches) showMatches(matches);
