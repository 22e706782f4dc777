// css-tree's types cover only its main entry, which also loads the whole grammar of CSS.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
declare module 'css-tree/generator' {
  export { generate as default } from 'css-tree';
}
