export function shipPlugin(): import('vite').Plugin;
