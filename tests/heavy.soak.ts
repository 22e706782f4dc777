import { expect, test } from 'vitest';
import { groupNames } from './heavy/at-the-limits.ts';
import { cappedUse } from './heavy/capped.ts';
import { KNOWN } from './heavy/known.ts';
import { SOAK } from './soak.ts';

const SECONDS = 120;
const tryOut = cappedUse(SECONDS);
const seeded = groupNames.flatMap((group) => [1, 2, 3, 4].map((seed) => `${group} ${seed} 30000`));

test.each([...Object.keys(KNOWN), ...seeded])(
  '%s works within the caps, or is refused by a limit',
  SOAK,
  async (pack) => {
    const [load] = await tryOut(pack);
    expect(load.refusal ?? 'within every limit').toMatch(/limit|loop/);
  },
);
