export default { serverExternalPackages: ['@kostky/server'] };
