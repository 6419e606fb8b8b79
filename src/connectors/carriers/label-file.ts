import { unique } from '@shared/collections'
import { MAX_LABEL_BYTES } from '@shared/waybills/reading'
import { fault } from '../frame/faults'
import type { Link } from '../frame/types'
import type { LabelFile } from './carrier'

const MAX_PICTURES = 8
const PICTURE_SOURCE = /(<img\b[^>]*?\ssrc=["'])(?!data:)([^"']+)/gi
const MARK_WITHIN_BYTES = 1024

function isPdf(bytes: Buffer): boolean {
  return bytes.subarray(0, MARK_WITHIN_BYTES).includes('%PDF-')
}

export function pdfLabel(bytes: Buffer): LabelFile {
  if (!isPdf(bytes) || bytes.length > MAX_LABEL_BYTES) throw fault('malformed')
  return { media: 'pdf', bytes }
}

/** The page is drawn later with no network, so the pictures that it has on its own host are put into it. */
async function withPictures(link: Link, page: string, address: URL): Promise<string> {
  const sources = unique([...page.matchAll(PICTURE_SOURCE)].map((match) => match[2] ?? ''))
  const inlined = new Map<string, string>()
  for (const source of sources.slice(0, MAX_PICTURES)) {
    const url = URL.parse(source.replaceAll('&amp;', '&'), address)
    if (url?.origin !== address.origin) continue
    const { status, headers, bytes } = await link.http({
      url: url.href,
      accepts: [401, 403, 404],
      maxBytes: MAX_LABEL_BYTES,
    })
    const type = /^image\/[\w+.-]+/.exec(String(headers['content-type']))?.[0] ?? 'image/png'
    if (status === 200) inlined.set(source, `data:${type};base64,${bytes.toString('base64')}`)
  }
  return page.replace(
    PICTURE_SOURCE,
    (_all, start: string, source: string) => start + (inlined.get(source) ?? source),
  )
}

/** A link that a carrier gave for a label. It may lead to a PDF, or to a page that was made for a browser to print. */
export async function labelAt(link: Link, url: string): Promise<LabelFile> {
  // The link carries its own leave to read it, so a refusal says nothing of the connection's key.
  const reply = await link.http({
    url,
    accepts: [401, 403],
    maxBytes: MAX_LABEL_BYTES,
    followsRedirects: true,
  })
  if (reply.status !== 200) throw fault('refused', `HTTP ${reply.status}`)
  if (isPdf(reply.bytes)) return pdfLabel(reply.bytes)
  if (!/<(html|body|div|table)\b/i.test(reply.text())) throw fault('malformed')
  const bytes = Buffer.from(await withPictures(link, reply.text(), new URL(url)))
  if (bytes.length > MAX_LABEL_BYTES) throw fault('malformed')
  return { media: 'html', bytes }
}
