import { createStore } from 'zustand/vanilla';
import { textIn } from '../../content/data/decode.ts';
import { LIMITS, TOO_LARGE } from '../../content/data/limits.ts';
import { refuse } from '../../content/data/problem.ts';

export const lastDownload = createStore(() => ({ name: '' }));

export function download(name: string, bytes: Uint8Array, type: string): void {
  lastDownload.setState({ name });
  const url = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function chooseFile(accept: string, onChoose: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && onChoose(input.files[0]));
  input.click();
}

/** Part of a file as text, to tell what it is. It is empty if the file cannot be read. */
export const peekAt = (part: Blob): Promise<string> =>
  part.arrayBuffer().then(
    (buffer) => textIn(new Uint8Array(buffer)),
    () => '',
  );

export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LIMITS.fileBytes) refuse(TOO_LARGE);
  return new Uint8Array(
    await file.arrayBuffer().catch(() => refuse('could not be read; if it is a folder, zip it first')),
  );
}

export const stemOf = (fileName: string): string => fileName.replace(/\.[^.]*$/, '');

/** Refuses the file if the browser cannot decode it. */
export const whenDecoded = <Result>(decoding: Promise<Result>): Promise<Result> =>
  decoding.catch(() => refuse('is damaged, or in a form that this browser cannot read'));
