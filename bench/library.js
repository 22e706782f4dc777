// Bundled for the benchmarks that run in Node.
export * from '../content/index.ts';
export { starterPack } from '../tests/packs.ts';
