// Several files at once, from a drop or a chooser. One that lay in a folder has its path for a name.
import { LIMITS } from '../../content/data/limits.ts';

const withPath = (file: File, path: string): File =>
  path.includes('/')
    ? new File([file], path.replace(/^\//, ''), { type: file.type, lastModified: file.lastModified })
    : file;

/** A file that was picked alone comes again with its folder, and is then still one file. */
const isSameFile = (old: File, file: File): boolean =>
  file.name === old.name ||
  (file.name.endsWith(`/${old.name}`) && file.size === old.size && file.lastModified === old.lastModified);

export const joinFiles = (old: File[], more: File[]): File[] => [
  ...old.filter((each) => !more.some((file) => isSameFile(each, file))),
  ...more,
];

const isHidden = (path: string): boolean => /(^|\/)(\.|node_modules(\/|$))/.test(path);

async function collect(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (files.length >= LIMITS.items || isHidden(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    files.push(withPath(file, entry.fullPath));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder gives its entries some at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return;
    for (const inner of entries) await collect(inner, files);
  }
}

/** Call it during the drop: afterwards the browser gives nothing. Nothing unless a folder was dropped. */
export async function filesInFolders(data: DataTransfer): Promise<File[] | undefined> {
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return undefined;
  const files: File[] = [];
  for (const entry of entries) await collect(entry, files);
  return files;
}

export function chooseFiles(sort: 'files' | 'folder', onChoose: (files: File[]) => void, accept = ''): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    accept,
    webkitdirectory: sort === 'folder',
  });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])].filter((file) => !isHidden(file.webkitRelativePath));
    if (files[0]) onChoose(files.map((file) => withPath(file, file.webkitRelativePath)));
  });
  input.click();
}
