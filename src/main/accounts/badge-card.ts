import { refusal } from '@shared/failure'
import type { WebContents } from 'electron'
import { barcodeSvg } from '../printing/drawing/barcode'
import { openDrawingWindow } from '../printing/drawing/drawing-window'
import { escapeHtml } from './login-page'

// A badge never enters the print queue, which keeps what it printed.

export interface Badge {
  shop: string
  name: string
  code: string
}

/** A CSS pixel is 1/96 inch, and the bars are drawn in whole dots of a 203 dpi label printer. */
const DOTS_PER_MM = 8
const ZOOM = 96 / 25.4 / DOTS_PER_MM

/** The size of a bank card, in the corner of whatever paper is used, with a line to cut along. */
const STYLE = `
  @page { margin: 5mm }
  .card { display: flex; flex-direction: column; width: 85.6mm; height: 54mm; padding: 4mm; overflow: hidden;
    border: 0.25mm solid #000; border-radius: 3mm; text-align: center }
  .card p { margin: 0; overflow: hidden; font-size: 11pt; white-space: nowrap; text-overflow: ellipsis }
  .card h1 { max-height: 2.8em; margin: auto 0; overflow: hidden; font-size: 18pt }
  .card svg { flex: none; align-self: center; zoom: ${ZOOM} }`

/** The digits are not printed: a glance at the card must not be enough to type it. */
async function withCard<Result>(badge: Badge, use: (page: WebContents) => Promise<Result>): Promise<Result> {
  const bars = barcodeSvg(badge.code, { widthMm: 77, heightMm: 16, dotsPerMm: DOTS_PER_MM })
  const html = `<style>${STYLE}</style>
    <div class="card"><p>${escapeHtml(badge.shop)}</p><h1>${escapeHtml(badge.name)}</h1>${bars}</div>`
  const window = await openDrawingWindow()
  try {
    await window.webContents.executeJavaScript(`void (document.body.innerHTML = ${JSON.stringify(html)})`)
    return await use(window.webContents)
  } finally {
    window.destroy()
  }
}

export function badgePdf(badge: Badge): Promise<Buffer> {
  return withCard(badge, (page) => page.printToPDF({ pageSize: 'A4' }))
}

/** Through the system's print dialog. */
export async function printBadge(badge: Badge): Promise<void> {
  const problem = await withCard(
    badge,
    (page) =>
      new Promise<string>((resolve) => page.print({}, (isDone, reason) => resolve(isDone ? '' : reason))),
  )
  if (problem && !/cancel/i.test(problem)) throw refusal('accounts.badge.notPrinted')
}
