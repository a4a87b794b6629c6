import { html, raw } from 'hono/html';

/** The build would rewrite a tagged template that has this text, with a helper that it cannot then place. */
const END_TAG = raw('</script>');

export const scriptTag = (src: string): ReturnType<typeof html> =>
  // prettier-ignore
  html`<script type="module" src="${src}">${END_TAG}`;
