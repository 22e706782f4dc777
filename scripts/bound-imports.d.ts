import type { Plugin } from 'vite';

export function boundImports(): Plugin;
