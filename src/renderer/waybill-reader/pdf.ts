import type { PDFDocumentProxy } from 'pdfjs-dist'
// The other build needs a newer Chromium than the oldest Electron that Sampan runs on.
import { GlobalWorkerOptions, getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url'

GlobalWorkerOptions.workerSrc = workerUrl

/** Character maps, two symbol fonts and picture decoders. pdf.js's engine for scripts in a PDF is left out. */
const RESOURCES = import.meta.glob<string>(
  [
    '../../../node_modules/pdfjs-dist/cmaps/*.bcmap',
    '../../../node_modules/pdfjs-dist/standard_fonts/Foxit{Symbol,Dingbats}.pfb',
    '../../../node_modules/pdfjs-dist/wasm/{jbig2,openjpeg}.wasm',
  ],
  { query: '?url', import: 'default', eager: true, exhaustive: true },
)

class BundledResources {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const [, url] = Object.entries(RESOURCES).find(([path]) => path.endsWith(`/${filename}`)) ?? []
    if (!url) throw new Error(`${filename} is not bundled`)
    return new Uint8Array(await (await fetch(url)).arrayBuffer())
  }
}

export function openPdf(data: ArrayBuffer): Promise<PDFDocumentProxy> {
  return getDocument({
    data,
    BinaryDataFactory: BundledResources,
    useWorkerFetch: false,
    enableXfa: false,
    verbosity: 0,
  }).promise
}
