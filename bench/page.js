// Bundled for the benchmarks that run in a bare page.
export { paint } from '../runtime/browser/canvas-screen.ts';
export { mountGame } from '../runtime/index.ts';
export { default as Konva } from 'konva';
export { lookOfRoom } from '../content/builtin/resolve.ts';
export { projectOfPack } from '../content/pack/load.ts';
export { EditorDocument } from '../editor/document/document.ts';
export { drawCellLayer } from '../editor/kinds/rooms/cell-layer.ts';
export { withSymbols } from '../editor/canvas/cells.ts';
