const { siteTitle } = document.body.dataset;

export const TITLE = siteTitle || 'Kostky';

/** The address of the server's own pages, if it has them. The script is served in `api/owner/` under it. */
export const SITE = siteTitle ? new URL('../../', import.meta.url).href : undefined;
