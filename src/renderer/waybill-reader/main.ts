import { present } from '@shared/collections'
import { DOCUMENT_PATH, type PdfReader } from '@shared/waybills/reading'
import type { PDFDocumentProxy } from 'pdfjs-dist'
import { openPdf } from './pdf'
import { readPage } from './read-page'

// This page runs hidden, in a session of its own, with no bridge to the shop. The main process calls it.

let pdf: PDFDocumentProxy | undefined

const pdfReader: PdfReader = {
  async open() {
    try {
      pdf = await openPdf(await (await fetch(DOCUMENT_PATH + location.search)).arrayBuffer())
      return { pages: pdf.numPages }
    } catch (error) {
      return {
        problem: error instanceof Error && error.name === 'PasswordException' ? 'encrypted' : 'damaged',
      }
    }
  },
  async read(number) {
    const page = await present(pdf).getPage(number)
    try {
      return await readPage(page)
    } finally {
      page.cleanup()
    }
  },
}

Object.assign(window, { pdfReader })
