// @ts-check

/** @type {(samples: number[], share: number) => number} */
export function quantile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below = NaN, above = below] = sorted.slice(Math.floor(place));
  return below + (above - below) * (place % 1);
}

/** @type {(samples: number[]) => number} */
export const median = (samples) => quantile(samples, 0.5);

/** @type {(value: number) => string} */
export const rounded = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** @type {(value: number) => string} */
export const exact = (value) => value.toLocaleString('en');

/**
 * The median, then the quartiles.
 * @type {(samples: number[]) => string}
 */
export const spread = (samples) =>
  `${rounded(median(samples))} (${rounded(quantile(samples, 0.25))}–${rounded(quantile(samples, 0.75))})`;

/**
 * Round by round, so that a slow spell of the machine cancels out.
 * @type {(samples: number[], others: number[]) => number[]}
 */
export const ratios = (samples, others) => samples.map((sample, round) => sample / (others[round] ?? NaN));

/**
 * Samples each subject once a round, a different one first each time, after a round that only warms up.
 * @template Subject, Sample
 * @template {string} Name
 * @param {number} rounds
 * @param {Record<Name, Subject>} subjects
 * @param {(subject: Subject) => Sample | Promise<Sample>} sample
 * @returns {Promise<Record<Name, Sample[]>>}
 */
export async function interleave(rounds, subjects, sample) {
  const names = /** @type {Name[]} */ (Object.keys(subjects));
  const samples = /** @type {Record<Name, Sample[]>} */ ({});
  for (const name of names) samples[name] = [];
  for (let round = 0; round <= rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const value = await sample(subjects[name]);
      if (round > 0) samples[name].push(value);
    }
  }
  return samples;
}

/**
 * Repeats `work` for a while.
 * @param {() => void} work
 * @returns {number} milliseconds of this process's CPU time for each call, garbage collection included
 */
export function cpuMsPerCall(work, atLeastMs = 250) {
  const before = process.cpuUsage();
  for (let calls = 1; ; calls++) {
    work();
    const { user, system } = process.cpuUsage(before);
    const ms = (user + system) / 1000;
    if (ms >= atLeastMs) return ms / calls;
  }
}
