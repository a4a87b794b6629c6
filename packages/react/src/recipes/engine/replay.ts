import {
  createReplay,
  findReplay,
  parseReplay,
  verifyReplay,
} from 'kostky/engine';

interface Args {
  seed: string;
  expectedSeed: string;
  cutOff: boolean;
}

export function replay({
  seed,
  expectedSeed,
  cutOff,
}: Args): object {
  const text = createReplay({ seed }, [
    { type: 'start' },
    { type: 'tick', ms: 250 },
    { type: 'hardDrop' },
  ]);
  const sent = cutOff ? text.slice(0, -9) : text;
  const link = `https://example.org/#${sent}`;
  const found = findReplay(link);

  return {
    createReplay: text,
    findReplay: found,
    verifyReplay: verifyReplay(found, {
      seed: expectedSeed,
    }),
    parseReplay: parseReplay(found),
  };
}
