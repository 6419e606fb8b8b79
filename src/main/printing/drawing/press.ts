import { chunks } from '@shared/collections'
import { type BrowserWindow, nativeImage, type WebContents } from 'electron'
import { type Bitmap, toBits } from './bitmap'
import { openDrawingWindow } from './drawing-window'
import { addSheets, type SheetLayout } from './page-script'
import { MM_PER_INCH, type Paper } from './paper'

const CSS_PX_PER_MM = 96 / MM_PER_INCH
/** A long receipt is photographed in parts, because a surface's size is limited. */
const TALLEST_SHOT = 2048
const SHEETS_PER_STEP = 20
const PATIENCE_MS = 30_000
const PATIENCE_PER_PAGE_MS = 500

function layoutOf(paper: Paper, medium: 'dots' | 'pdf'): SheetLayout {
  const dotsPerPx = paper.dotsPerMm / CSS_PX_PER_MM
  return { ...paper, zoom: medium === 'dots' ? dotsPerPx : 1, dot: 1 / dotsPerPx }
}

function show(
  page: WebContents,
  documents: string[],
  layout: SheetLayout,
  isFirst: boolean,
): Promise<number[]> {
  const clear = isFirst ? 'document.body.replaceChildren();' : ''
  return page.executeJavaScript(
    `${clear}(${addSheets})(${JSON.stringify(documents)}, ${JSON.stringify(layout)})`,
  )
}

async function photograph(page: WebContents, width: number, top: number, height: number): Promise<Buffer> {
  await page.executeJavaScript(`document.documentElement.style.translate = '0 ${-top}px'`)
  await page.debugger.sendCommand('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    deviceScaleFactor: 1,
    mobile: false,
  })
  const { data } = await page.debugger.sendCommand('Page.captureScreenshot', { optimizeForSpeed: true })
  const picture = nativeImage.createFromBuffer(Buffer.from(data, 'base64'))
  const size = picture.getSize()
  if (size.width !== width || size.height !== height) {
    throw new Error(`Drew ${size.width} × ${size.height} dots instead of ${width} × ${height}`)
  }
  return toBits(picture.toBitmap())
}

/** Draws HTML documents, one request at a time, in a hidden window that it keeps for the next. */
export class Press {
  private window: BrowserWindow | undefined
  private lastTurn: Promise<unknown> = Promise.resolve()

  bitmap(html: string, paper: Paper): Promise<Bitmap> {
    return this.inTurn(PATIENCE_MS, async (page) => {
      const [height = 0] = await show(page, [html], layoutOf(paper, 'dots'), true)
      const parts: Buffer[] = []
      for (let top = 0; top < height; top += TALLEST_SHOT) {
        parts.push(await photograph(page, paper.widthDots, top, Math.min(TALLEST_SHOT, height - top)))
      }
      return { width: paper.widthDots, height, bits: Buffer.concat(parts) }
    })
  }

  /** Lays documents out as printable pages and hands them to `output`. `onStep` may throw to stop. */
  pages<Result>(
    documents: readonly (() => string)[],
    paper: Paper,
    output: (page: WebContents, heightsMm: number[]) => Promise<Result>,
    onStep: (done: number) => void = () => {},
  ): Promise<Result> {
    return this.inTurn(PATIENCE_MS + documents.length * PATIENCE_PER_PAGE_MS, async (page) => {
      await page.executeJavaScript(`document.documentElement.style.translate = ''`)
      const heights: number[] = []
      let done = 0
      for (const part of chunks(documents, SHEETS_PER_STEP)) {
        const html = part.map((compose) => compose())
        heights.push(...(await show(page, html, layoutOf(paper, 'pdf'), done === 0)))
        done += part.length
        onStep(done)
      }
      return output(
        page,
        heights.map((height) => paper.heightMm ?? Math.ceil(height / CSS_PX_PER_MM) + 1),
      )
    })
  }

  close(): void {
    if (this.window && !this.window.isDestroyed()) this.window.destroy()
  }

  private inTurn<Result>(patienceMs: number, work: (page: WebContents) => Promise<Result>): Promise<Result> {
    const turn = this.lastTurn.then(async () => {
      if (!this.window || this.window.isDestroyed()) this.window = await openDrawingWindow()
      const { window } = this
      // Calls into a page that has died or hung are never answered.
      const lost = Promise.withResolvers<never>()
      const onClosed = (): void => lost.reject(new Error('The drawing window closed'))
      const deadline = setTimeout(() => this.close(), patienceMs)
      window.once('closed', onClosed)
      try {
        return await Promise.race([work(window.webContents), lost.promise])
      } finally {
        clearTimeout(deadline)
        window.off('closed', onClosed)
      }
    })
    this.lastTurn = turn.catch(() => {})
    return turn
  }
}
