import type { Context } from 'hono';

const UNREGISTER = 'oninstall=()=>skipWaiting();onactivate=(e)=>e.waitUntil(registration.unregister())';

/** For a missing `/sw.js`. After a 404, a browser would keep the worker of the site that had this port before. */
export const removeServiceWorker = (context: Context): Response =>
  context.body(UNREGISTER, 200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-cache' });
