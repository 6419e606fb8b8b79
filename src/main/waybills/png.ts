import { promisify } from 'node:util'
import { crc32, deflate, inflateSync } from 'node:zlib'
import { PICTURE } from '@shared/waybills/picture'

// PNG libraries spread each dot over four bytes, which for a waybill takes longer than a scan may wait.

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
const ROW_BYTES = PICTURE.width / 8
const NO_FILTER = 0
const CHUNK_FRAME_BYTES = 12

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.alloc(data.length + CHUNK_FRAME_BYTES)
  framed.writeUInt32BE(data.length)
  framed.write(type, 4, 'latin1')
  data.copy(framed, 8)
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4)
  return framed
}

/** A waybill's bits, set where it is black, as a 1-bit grey PNG in base64. */
export async function encodePicture(bits: Uint8Array): Promise<string> {
  const header = Buffer.alloc(13)
  header.writeUInt32BE(PICTURE.width, 0)
  header.writeUInt32BE(PICTURE.height, 4)
  header[8] = 1
  const rows = Buffer.alloc((ROW_BYTES + 1) * PICTURE.height, NO_FILTER)
  for (let y = 0; y < PICTURE.height; y++) {
    const row = bits.subarray(y * ROW_BYTES, (y + 1) * ROW_BYTES).map((byte) => ~byte)
    rows.set(row, y * (ROW_BYTES + 1) + 1)
  }
  const data = await promisify(deflate)(rows, { level: 9 })
  const chunks = [chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))]
  return Buffer.concat([SIGNATURE, ...chunks]).toString('base64')
}

/** The reverse of `encodePicture`. It throws at any other kind of PNG. */
export function decodePicture(base64: string): Uint8Array {
  const png = Buffer.from(base64, 'base64')
  const parts: Buffer[] = []
  for (let at = SIGNATURE.length; at < png.length; at += png.readUInt32BE(at) + CHUNK_FRAME_BYTES) {
    const isData = png.toString('latin1', at + 4, at + 8) === 'IDAT'
    if (isData) parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)))
  }
  const length = (ROW_BYTES + 1) * PICTURE.height
  const rows = inflateSync(Buffer.concat(parts), { maxOutputLength: length })
  if (rows.length !== length) throw new Error('A waybill picture is cut short')
  const bits = new Uint8Array(ROW_BYTES * PICTURE.height)
  for (let y = 0; y < PICTURE.height; y++) {
    const start = y * (ROW_BYTES + 1)
    if (rows[start] !== NO_FILTER) throw new Error('A waybill picture is filtered')
    bits.set(rows.subarray(start + 1, start + 1 + ROW_BYTES), y * ROW_BYTES)
  }
  return bits.map((byte) => ~byte)
}
