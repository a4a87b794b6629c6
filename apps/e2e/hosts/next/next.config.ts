export default {
  serverExternalPackages: ['@kostky/server'],
  // With this, Next.js keeps the page that a visitor leaves in a hidden <Activity>.
  cacheComponents: true,
};
