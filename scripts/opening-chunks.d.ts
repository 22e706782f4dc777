export function openingChunks(
  pages: Record<string, string>,
  parts: Record<string, string>,
): import('rolldown').CodeSplittingGroup[];
