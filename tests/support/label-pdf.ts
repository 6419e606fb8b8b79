import { deflateSync } from 'node:zlib'
import bwip from 'bwip-js/node'

// Writes PDFs like carriers' and marketplaces'. Everything is in millimetres, from the top left.

const POINTS_PER_MM = 72 / 25.4
export const PAPER = { label: [100, 150], A6: [105, 148], A5: [148, 210], A4: [210, 297] }

function barsOf(code, left, top, module, height) {
  let x = left
  return bwip.raw('code128', code, {})[0].sbs.flatMap((run, index) => {
    x += run * module
    return index % 2 === 0 ? [[x - run * module, top, run * module, height]] : []
  })
}

function frame(width, height) {
  return [
    [0, 0, width, 0.4],
    [0, height - 0.4, width, 0.4],
    [0, 0, 0.4, height],
    [width - 0.4, 0, 0.4, height],
  ]
}

function fill(boxes) {
  return boxes.map((box) => `${box.map((mm) => mm.toFixed(3)).join(' ')} re f`).join('\n')
}

export function words(lines, top = 10) {
  return lines.map((line, index) => `BT /F 4 Tf 1 0 0 -1 6 ${top + index * 7} Tm (${line}) Tj ET`).join('\n')
}

/** A framed label of 96 × 140. It has a black square in its top left corner, to show which way up it is. */
export function label(tracking, { lines = [], module = 0.33 } = {}) {
  const boxes = [...frame(96, 140), [2, 2, 8, 8], ...barsOf(tracking, 8, 14, module, 16)]
  return `${fill(boxes)}\n${words([`Ma van don: ${tracking}`, 'Nguoi nhan: Khach thu', ...lines], 38)}`
}

/** The same with no words, as one grey picture of 200 dpi. */
export function scannedLabel(tracking) {
  const [dotsPerMm, width, height] = [200 / 25.4, 756, 1102]
  const grey = Buffer.alloc(width * height, 255)
  for (const box of [...frame(96, 140), ...(tracking ? barsOf(tracking, 8, 14, 0.381, 16) : [])]) {
    const [left, top, wide, tall] = box.map((mm) => Math.round(mm * dotsPerMm))
    for (let y = top; y < Math.min(height, top + tall); y++) {
      grey.fill(0, y * width + left, y * width + Math.min(width, left + wide))
    }
  }
  const data = deflateSync(grey).toString('hex')
  return `96 0 0 -140 0 140 cm BI /W ${width} /H ${height} /CS /G /BPC 8 /F [/AHx /Fl] ID ${data}> EI`
}

export function placed(drawing, left, top, { scale = 1, onSide = false } = {}) {
  const matrix = onSide ? [0, scale, -scale, 0, left + 140 * scale, top] : [scale, 0, 0, scale, left, top]
  return `q ${matrix.join(' ')} cm ${drawing} Q`
}

export const A4_CUT_LINES = 'q [2 2] 0 d 0.2 w 105 0 m 105 297 l 0 148.5 m 210 148.5 l S Q'

/** Each page is `[paper, ...drawings]`. */
export function pdfOf(pages, { trailer = '' } = {}) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...pages.flatMap(([paper, ...drawings], index) => {
      const [width, height] = paper.map((mm) => mm * POINTS_PER_MM)
      const content = `${POINTS_PER_MM} 0 0 ${-POINTS_PER_MM} 0 ${height} cm\n${drawings.join('\n')}`
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * index} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ]
    }),
  ]
  let body = '%PDF-1.4\n'
  const entries = objects.map((object, index) => {
    const entry = `${String(body.length).padStart(10, '0')} 00000 n \n`
    body += `${index + 1} 0 obj\n${object}\nendobj\n`
    return entry
  })
  const size = objects.length + 1
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${entries.join('')}`
  return Buffer.from(
    `${body}${table}trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`,
  )
}

/** Asks for a password that nobody knows. */
export function lockedPdf() {
  const key = `<${'ab'.repeat(32)}>`
  const trailer = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`
  return pdfOf([[PAPER.A6, words(['Locked'])]], { trailer })
}
