// Text carried in a link, as `FORMAT.DATA.CHECKSUM`: the format's number, the deflated text in base64url, and the
// CRC-32 of both in eight hex digits. The checksum comes last, so a link that was cut short has visibly lost it.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { checksumOf } from '../store/checksum';
import { Refusal } from '../wire/refusal';

/** People keep links in their chats, so a format once released is read for good. */
const FORMAT = 1;
export const MAX_LINK_LENGTH = 32 * 1024;
/** As much as a record may take up. */
const MAX_TEXT_BYTES = 2 * 1024 * 1024;
/** Deflate packs about 1000 to 1 at best, so a slice of this size overshoots the limit by a megabyte at most. */
const SLICE_BYTES = 1024;

const tooLong = () => new Refusal('link-too-long', 'a link carries 32 KB at most');
const damaged = () => new Refusal('link-damaged', 'the link was changed on its way');

const toBase64Url = (bytes: Uint8Array) =>
  btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const fromBase64Url = (text: string) => strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);

/** The part of a link that carries `text`. Refuses with `link-too-long`. */
export function packLink(text: string): string {
  const bytes = strToU8(text);
  if (bytes.length > MAX_TEXT_BYTES) throw tooLong();
  const body = `${FORMAT}.${toBase64Url(deflateSync(bytes, { level: 9 }))}`;
  const packed = `${body}.${checksumOf(body)}`;
  if (packed.length > MAX_LINK_LENGTH) throw tooLong();
  return packed;
}

/** The text that {@link packLink} packed. Refuses with `link-cut-short`, `-damaged`, `-too-long` or `-too-new`. */
export function unpackLink(received: string): string {
  if (received.length > 2 * MAX_LINK_LENGTH) throw tooLong();
  // Mail wraps long lines, and a sentence's last mark is often taken for part of a link. Neither changes what it says.
  const packed = received.replace(/\s|%20|%0[ad]/gi, '');
  if (packed.length > MAX_LINK_LENGTH) throw tooLong();
  const [format = '', data = '', tail = ''] = packed.split('.');
  if (!/^\d*$/.test(format)) throw damaged();
  if (Number(format) > FORMAT) throw new Refusal('link-too-new', 'a later version of Igroteka made the link');
  const checksum = /^[\da-z]*/i.exec(tail)?.[0] ?? '';
  if (checksum.length < 8) throw new Refusal('link-cut-short', 'the end of the link is missing');
  if (checksum !== checksumOf(`${format}.${data}`)) throw damaged();
  try {
    return inflateText(fromBase64Url(data));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

function inflateText(deflated: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let text = '';
  let size = 0;
  const inflater = new Inflate((chunk, last) => {
    size += chunk.length;
    if (size > MAX_TEXT_BYTES) throw tooLong();
    text += decoder.decode(chunk, { stream: !last });
  });
  for (let start = 0; start < deflated.length; start += SLICE_BYTES) {
    inflater.push(deflated.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= deflated.length);
  }
  return text;
}
