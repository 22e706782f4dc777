/** Text that is not base64 gives no bytes. */
export function fromBase64(data: string): Uint8Array<ArrayBuffer> {
  let text = '';
  try {
    text = atob(data);
  } catch {
    // Whoever reads the bytes finds that they are not what they should be.
  }
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}
