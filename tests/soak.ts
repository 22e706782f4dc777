// A soak is one test in two sizes, with the same seeds: short in `npm test`, and long in `npm run test:soak`.

/** Options that make `npm run test:soak` run a test. */
export const SOAK = { tags: ['soak'] };

export const sized = ({ short, long }) => (process.env.SETPIECE_SOAK ? long : short);
