import type { NextConfig } from 'next';

// With this, Next.js keeps the page that a visitor leaves in a hidden <Activity>.
export default { cacheComponents: true } satisfies NextConfig;
