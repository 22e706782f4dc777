// css-tree's types cover only its main entry, which also loads the whole grammar of CSS.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
declare module 'css-tree/generator' {
  export { generate as default } from 'css-tree';
}
// This package's exports do not lead to its types.
declare module '@bramus/specificity/core' {
  export function calculate(selector: string): { a: number; b: number; c: number }[];
}
