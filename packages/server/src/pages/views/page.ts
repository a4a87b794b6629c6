// The frame of every page. `html` escapes all that is put into it.
import { html } from 'hono/html';
import { scriptTag } from '../../http/script-tag.ts';
import type { Words } from '../words/cs.ts';
import type { Language } from '../words/languages.ts';

export type Html = ReturnType<typeof html>;

/** The address for QR codes and invitations. With none of these, it is the page's own. */
export interface Sharing {
  publicUrl?: string;
  /** It and `problem` hold only if the browser's address is a local one, which a proxy can hide from the server. */
  networkUrl?: string;
  problem?: 'onlyLocal' | 'noNetwork';
}

export interface Page {
  title: string;
  hasRooms: boolean;
  language: Language;
  /** The language, if the address names it. */
  chosenLanguage: Language | undefined;
  words: Words;
  /** Leads from this page to the start page. */
  root: string;
  /** Leads to another page, in the chosen language. */
  link: (path: string) => string;
  sharing: Sharing;
}

interface Parts {
  /** Of this page. The start page has none. */
  name?: string;
  kind: 'menu' | 'stage' | 'screen';
  body: Html;
}

const FLAGS = { onlyLocal: '--host 0.0.0.0', noNetwork: '--public-url' };

/** Says why a QR code would lead nowhere. The script shows it. */
export const sharingNote = ({ sharing: { problem }, words }: Page): Html | undefined =>
  problem &&
  html`<p class="note" data-local-only hidden>${words[problem]} <code>${FLAGS[problem]}</code></p>`;

/** The top of every page but the start page. */
export const bar = (page: Page, name: string, ...links: (Html | false)[]): Html =>
  html`<header class="bar">
    <a class="brand" href="${page.link('')}">
      <img src="${page.root}assets/logo" alt="" /><bdi translate="no">${page.title}</bdi>
    </a>
    <h1>${name}</h1>
    ${links}
  </header>`;

export function frame({ title, language, root, sharing }: Page, { name, kind, body }: Parts): Html {
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#0b0e1c" />
        <title>${name ? `${name} · ${title}` : title}</title>
        <link rel="icon" href="${root}assets/logo" />
        <link rel="stylesheet" href="${root}assets/pages.css" />
        <link rel="stylesheet" href="${root}assets/accent.css" />
        ${scriptTag(`${root}assets/pages.js`)} ${kind !== 'menu' && scriptTag(`${root}assets/kostky-game.js`)}
      </head>
      <body class="${kind}" data-public-url="${sharing.publicUrl}" data-network-url="${sharing.networkUrl}">
        ${body}
      </body>
    </html>`;
}
