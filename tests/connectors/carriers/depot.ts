import bwip from 'bwip-js/node'
import { label, PAPER, pdfOf, placed } from '../../support/label-pdf'
import { answer, standIn } from '../stand-in'

/** Every carrier's stand-in refuses a parcel for this number, in its own way. */
export const BARRED_PHONE = '0900000000'

export function labelPdf(parcel) {
  return pdfOf([[PAPER.A6, placed(label(parcel.tracking, { lines: [`COD ${parcel.cod}`] }), 4, 4)]])
}

export function barcodePng(parcel) {
  return bwip.toBuffer({
    bcid: 'code128',
    text: parcel.tracking,
    scale: 4,
    height: 12,
    backgroundcolor: 'FFFFFF',
  })
}

/** A label made for a browser to print. */
export function labelPage(parcel, barcodeSource) {
  const page = `<html><body style="margin:8mm;font:16px sans-serif"><div style="width:120mm;height:180mm;padding:4mm;border:2px solid">
    <img style="width:96mm;margin:8mm" src="${barcodeSource}"><h1>${parcel.tracking}</h1>
    <p>Người nhận: ${parcel.to.name}</p><p>Tiền thu hộ: ${parcel.cod}</p></div><script>window.print()</script></body></html>`
  return answer(200, page, { 'content-type': 'text/html' })
}

/** As Vietnam's clocks read, without a zone. */
export function wallTime(at) {
  return new Date(at + 7 * 3_600_000).toISOString().slice(0, 19).replace('T', ' ')
}

/**
 * What the carriers' stand-ins share: the parcels that they hold, and a test's means to move them.
 * `statuses` has the carrier's own word for each of Sampan's states. `play` answers its requests.
 */
export async function carrierStandIn({ service, fields, prefix, statuses, fee, play, hookOf }) {
  const depot = {
    fee,
    parcels: [],
    /** The time that it gives to what it does by itself. */
    now: () => Date.now(),
    byCode: (code) => depot.parcels.find((parcel) => parcel.code === code),
    byTracking: (tracking) => depot.parcels.find((parcel) => parcel.tracking === tracking),
    accept(parcel) {
      const tracking = `${prefix}${String(80_001 + depot.parcels.length).padStart(9, '0')}`
      const held = { tracking, ...parcel, steps: [], redeliveries: 0 }
      depot.parcels.push(held)
      depot.move(held.tracking, 'request_received')
      return held
    },
    move(tracking, state, at = depot.now()) {
      const parcel = depot.byTracking(tracking)
      Object.assign(parcel, { state, status: statuses[state], at })
      parcel.steps.push({ state, status: statuses[state], at })
    },
    /** False once it has the parcel, or has cancelled it. */
    cancel(parcel) {
      if (parcel?.state !== 'request_received') return false
      depot.move(parcel.tracking, 'canceled')
      return true
    },
    /** The webhook that tells of a parcel's present state. */
    hook: (tracking, keys = fields) => hookOf(depot.byTracking(tracking), keys),
  }
  const server = await standIn(service, (request) => play(request, depot))
  return Object.assign(server, { fields, depot })
}
