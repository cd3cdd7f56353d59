// Bytes become text by the browser's own decoder, strictly. An encoding is never guessed.

/** What a person may choose for a file that is not UTF-8 and has no byte-order mark. */
export const ENCODINGS = [
  'windows-1251',
  'koi8-r',
  'ibm866',
  'windows-1252',
  'windows-1250',
  'utf-16le',
  'utf-16be',
  'gb18030',
] as const;

export type Encoding = (typeof ENCODINGS)[number];

/** The text, or the first line, from 1, that is not in the encoding. */
export type Decoded = { text: string } | { badLine: number };

const LINE_END = /\r\n?|\n/;
const PREVIEW_LINES = 5;
const PREVIEW_WIDTH = 120;

function markedEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Reads in the chosen encoding, or else in UTF-8 or what a byte-order mark says. */
export function decode(bytes: Uint8Array, chosen?: Encoding): Decoded {
  const decoder = new TextDecoder(chosen ?? markedEncoding(bytes), { fatal: true });
  let text = '';
  try {
    // The decoder does not say where it fails, so it is fed a line at a time.
    let start = 0;
    for (const [at, byte] of bytes.entries()) {
      if (byte !== 0x0a && byte !== 0x0d && at < bytes.length - 1) continue;
      text += decoder.decode(bytes.subarray(start, at + 1), { stream: true });
      start = at + 1;
    }
    text += decoder.decode();
  } catch {
    return { badLine: text.split(LINE_END).length };
  }
  // UTF-16 with no mark can pass for UTF-8, but for its zero bytes.
  const zero = text.indexOf('\0');
  return zero < 0 ? { text } : { badLine: text.slice(0, zero).split(LINE_END).length };
}

/** The lines by which to tell whether an encoding is the right one: those that are not plain ASCII, if there are any. */
export function preview(text: string): string {
  const lines = text.split(LINE_END).filter((line) => line.trim());
  const telling = lines.flatMap((line) => {
    const at = line.search(/[^\t -~]/);
    return at < 0 ? [] : [line.slice(at < PREVIEW_WIDTH / 2 ? 0 : at - PREVIEW_WIDTH / 4)];
  });
  return (telling.length > 0 ? telling : lines)
    .slice(0, PREVIEW_LINES)
    .map((line) => line.slice(0, PREVIEW_WIDTH))
    .join('\n');
}
