// The code in the README and in docs/, for the tests that compile and run it.
import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** `npm run generate` writes these, and generated.test.ts holds them to the code. */
export const GENERATED_PAGES = ['api', 'checks', 'commands', 'fields', 'limits'].map(
  (name) => `docs/${name}.md`,
);

/** Each is named by its page and its number among that page's blocks of the language, such as "README.md 2". */
export const blocksOf = (language) =>
  PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(
      ([, code], index) => ({
        name: `${page} ${index + 1}`,
        code,
      }),
    ),
  );

export const script = (name) => blocksOf('js').find((block) => block.name === name).code;
