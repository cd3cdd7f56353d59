import { strToU8 } from 'fflate';

/** The CRC-32 of a text's UTF-8, in eight hex digits. */
export function checksumOf(text: string): string {
  let crc = ~0;
  for (const byte of strToU8(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, '0');
}
