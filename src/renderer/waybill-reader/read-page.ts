import { packDots } from '@shared/waybills/fit-dots'
import { PICTURE } from '@shared/waybills/picture'
import { MAX_LABEL_TEXT, type ReadLabel } from '@shared/waybills/reading'
import { type Box, inkBox, possibleSplits, wholeOf } from '@shared/waybills/sheets'
import type { PageViewport, PDFPageProxy } from 'pdfjs-dist'
import { readCodes } from './barcodes'
import { blankCanvas, pixelsOf, toDots } from './canvas'
import { mainDirection, readText, runsIn, type TextRun } from './text'

const POINTS_PER_MM = 72 / 25.4
/** A first, coarse look finds where a page's labels are. */
const SURVEY = { dotsPerMm: 4, longestSide: 1400, inkBelow: 225 }
/** Past the middle, so that coloured logos and grey text print. */
const BLACK_BELOW = 160
/** What a label printer may miss at each edge. */
const MARGIN_MM = 2
/** A few lines on a second page should not fill the paper. */
const LARGEST_SCALE = 1.3
const STRIP_SHARE = 0.4
const WORTH_TURNING = 1.12
const THUMBNAIL = { width: 160, height: 240 }

interface Survey {
  page: PDFPageProxy
  view: PageViewport
  dotsPerMm: number
  runs: TextRun[]
}

async function render(
  page: PDFPageProxy,
  viewport: PageViewport,
  context: CanvasRenderingContext2D,
  [x, y] = [0, 0],
): Promise<void> {
  // For the screen, pdf.js waits for animation frames, which a hidden window is slow to get.
  await page.render({ canvas: context.canvas, viewport, transform: [1, 0, 0, 1, x, y], intent: 'print' })
    .promise
}

function scaleToFit(widthMm: number, heightMm: number): number {
  const room = [PICTURE.widthMm - 2 * MARGIN_MM, PICTURE.heightMm - 2 * MARGIN_MM] as const
  return Math.min(LARGEST_SCALE, room[0] / widthMm, room[1] / heightMm)
}

/** Text stands upright, unless the label is clearly larger on its side. */
function placement(widthMm: number, heightMm: number, direction: number): { turn: number; scale: number } {
  const [wide, tall] = direction % 180 === 0 ? [widthMm, heightMm] : [heightMm, widthMm]
  const [upright, onSide] = [scaleToFit(wide, tall), scaleToFit(tall, wide)]
  const isTurned = tall > wide * STRIP_SHARE && upright < 0.9 && onSide > upright * WORTH_TURNING
  return { turn: (360 - direction + (isTurned ? 90 : 0)) % 360, scale: isTurned ? onSide : upright }
}

async function drawLabel(
  { page, view, dotsPerMm }: Survey,
  box: Box,
  direction: number,
): Promise<CanvasRenderingContext2D> {
  const { turn, scale } = placement(
    (box.right - box.left) / dotsPerMm,
    (box.bottom - box.top) / dotsPerMm,
    direction,
  )
  const viewport = page.getViewport({
    scale: (scale * PICTURE.dotsPerMm) / POINTS_PER_MM,
    rotation: (page.rotate + turn) % 360,
  })
  const corner = (x: number, y: number): number[] => {
    const [pdfX, pdfY] = view.convertToPdfPoint(x, y)
    return viewport.convertToViewportPoint(pdfX, pdfY)
  }
  const [[x1 = 0, y1 = 0], [x2 = 0, y2 = 0]] = [corner(box.left, box.top), corner(box.right, box.bottom)]
  const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)]
  const [left, top] = [(PICTURE.width - width) / 2, MARGIN_MM * PICTURE.dotsPerMm]

  const context = blankCanvas(PICTURE.width, PICTURE.height)
  await render(page, viewport, context, [left - Math.min(x1, x2), top - Math.min(y1, y2)])
  // Its neighbours on the sheet are painted out.
  const outside = new Path2D()
  outside.rect(0, 0, PICTURE.width, PICTURE.height)
  outside.rect(left - 1, top - 1, width + 2, height + 2)
  context.fillStyle = 'white'
  context.fill(outside, 'evenodd')
  return context
}

function thumbnailOf({ canvas }: CanvasRenderingContext2D): string {
  const small = blankCanvas(THUMBNAIL.width, THUMBNAIL.height)
  small.imageSmoothingQuality = 'medium'
  small.drawImage(canvas, 0, 0, THUMBNAIL.width, THUMBNAIL.height)
  return small.canvas.toDataURL('image/jpeg', 0.7)
}

async function readLabel(survey: Survey, box: Box): Promise<ReadLabel> {
  const runs = runsIn(survey.runs, box, survey.dotsPerMm)
  const context = await drawLabel(survey, box, mainDirection(runs))
  const pixels = pixelsOf(context)
  const dots = toDots(pixels, BLACK_BELOW)
  return {
    text: runs
      .map((run) => run.text)
      .join('')
      .slice(0, MAX_LABEL_TEXT),
    bits: packDots(dots),
    thumbnail: thumbnailOf(context),
    ...(await readCodes(pixels, dots)),
  }
}

/** A sheet is cut up only if at least two of its parts carry barcodes, and best where all of them do. */
async function cutUp(survey: Survey, splits: Box[][]): Promise<ReadLabel[] | undefined> {
  let fallback: ReadLabel[] | undefined
  for (const boxes of splits) {
    const labels: ReadLabel[] = []
    for (const box of boxes) labels.push(await readLabel(survey, box))
    const coded = labels.filter((label) => label.barcodes.length > 0).length
    if (coded === labels.length) return labels
    if (coded > 1) fallback ??= labels
  }
  return fallback
}

export async function readPage(page: PDFPageProxy): Promise<ReadLabel[]> {
  const inPoints = page.getViewport({ scale: 1 })
  const scale = Math.min(
    SURVEY.dotsPerMm / POINTS_PER_MM,
    SURVEY.longestSide / Math.max(inPoints.width, inPoints.height),
  )
  const view = page.getViewport({ scale })
  const context = blankCanvas(Math.ceil(view.width), Math.ceil(view.height))
  await render(page, view, context)
  const dots = toDots(pixelsOf(context), SURVEY.inkBelow)
  const content = inkBox(dots, wholeOf(dots))
  if (!content) return []
  const survey = { page, view, dotsPerMm: scale * POINTS_PER_MM, runs: await readText(page, view) }
  return (await cutUp(survey, possibleSplits(dots, survey.dotsPerMm))) ?? [await readLabel(survey, content)]
}
