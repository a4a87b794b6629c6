import { createLeaderboard } from '@kostky/server';

const handler = createLeaderboard({ databaseUrl: process.env.DATABASE_URL, proxies: 1 });

export { handler as DELETE, handler as GET, handler as OPTIONS, handler as POST };
