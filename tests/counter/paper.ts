import { readBarcodes } from 'zxing-wasm/reader'
import { decodePrint } from '../support/printer'

const DRAWER_PULSE = Buffer.from([0x1b, 0x70, 0, 25, 250])
/** The questions about paper that come before every job. */
const STATUS_QUESTION_BYTES = 6

export async function qrCodesIn(png) {
  const found = await readBarcodes(new Uint8Array(png), { formats: ['QRCode'], tryHarder: true })
  return found.map((code) => code.text)
}

/** What one job at a receipt printer did: whether it opened the drawer, and the page that it printed, if any. */
export async function readJob(bytes) {
  const job = bytes.subarray(STATUS_QUESTION_BYTES)
  const opensDrawer = job.subarray(0, DRAWER_PULSE.length).equals(DRAWER_PULSE)
  const [page] = await decodePrint(opensDrawer ? job.subarray(DRAWER_PULSE.length) : job)
  return {
    opensDrawer,
    png: page?.png,
    barcodes: page?.barcodes ?? [],
    qrCodes: page ? await qrCodesIn(page.png) : [],
  }
}
