/** A PNG, JPEG or WebP picture, and its size in pixels. */
export interface PictureFile {
  readonly type: 'png' | 'jpeg' | 'webp';
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
}

type Header = Omit<PictureFile, 'bytes'>;

function jpegHeader(data: DataView): Header {
  for (let at = 2; ; at += data.getUint8(at + 1) === 0xff ? 1 : 2 + data.getUint16(at + 2)) {
    const marker = data.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return { type: 'jpeg', width: data.getUint16(at + 7), height: data.getUint16(at + 5) };
  }
}

function webpHeader(data: DataView, chunk: string): Header {
  const bits = (at: number, skip: number, count: number): number =>
    (data.getUint32(at, true) >>> skip) & (2 ** count - 1);
  if (chunk === 'VP8X') return { type: 'webp', width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  if (chunk === 'VP8L') return { type: 'webp', width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { type: 'webp', width: bits(26, 0, 14), height: bits(26, 16, 14) };
}

function headerOf(bytes: Uint8Array): Header | null {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  try {
    if (start.startsWith('\x89PNG'))
      return { type: 'png', width: data.getUint32(16), height: data.getUint32(20) };
    if (start.startsWith('\xff\xd8')) return jpegHeader(data);
    return start.slice(8, 12) === 'WEBP' ? webpHeader(data, start.slice(12)) : null;
  } catch {
    // It ends before it gives its size.
    return null;
  }
}

/** Null if the bytes are no such picture. */
export function pictureFileOf(bytes: Uint8Array<ArrayBuffer>): PictureFile | null {
  const header = headerOf(bytes);
  return header && header.width > 0 && header.height > 0 ? { ...header, bytes } : null;
}

export function pictureFileIn(dataUrl: string): PictureFile | null {
  let text: string;
  try {
    text = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  } catch {
    return null;
  }
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return pictureFileOf(bytes);
}

export function base64Of({ bytes }: PictureFile): string {
  const parts: string[] = [];
  for (let i = 0; i < bytes.length; i += 0x4000)
    parts.push(String.fromCharCode(...bytes.subarray(i, i + 0x4000)));
  return btoa(parts.join(''));
}

export function dataUrlOf(picture: PictureFile): string {
  return `data:image/${picture.type};base64,${base64Of(picture)}`;
}
