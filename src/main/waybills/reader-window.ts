import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { DOCUMENT_PATH } from '@shared/waybills/reading'
import { BrowserWindow, type Session, session } from 'electron'
import { builtFile } from '../paths'
import { SCHEME } from '../window/protocol'
import { ISOLATED } from '../window/security'

const ORIGIN = `${SCHEME}://reader`

/** Only our own scripts run, and no text becomes one. WebAssembly decodes barcodes and some pictures. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  'font-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
}

/** The files being read, by the token that their window's address carries. */
const documents = new Map<string, Buffer>()
let sealed: Session | undefined

async function bodyOf(url: URL): Promise<Buffer | undefined> {
  if (url.pathname === DOCUMENT_PATH) return documents.get(url.search.slice(1))
  const root = builtFile('renderer')
  const file = join(root, decodeURIComponent(url.pathname))
  return file.startsWith(root + sep) ? readFile(file) : undefined
}

/** Held in memory, apart from the screens' session. It can reach the program's own files and nothing else. */
function sealSession(): Session {
  const own = session.fromPartition('waybills')
  own.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(`${ORIGIN}/`) && !url.startsWith('data:') }),
  )
  own.protocol.handle(SCHEME, async (request) => {
    const url = new URL(request.url)
    const body = await bodyOf(url).catch(() => undefined)
    if (!body) return new Response(null, { status: 404 })
    const headers = {
      'content-type': MEDIA_TYPES[extname(url.pathname)] ?? 'application/octet-stream',
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
    }
    return new Response(new Uint8Array(body), { headers })
  })
  return own
}

/** A hidden, sandboxed page for one PDF. Destroying it gives back whatever the file made it take. */
export function createReaderWindow(pdf: Buffer): { window: BrowserWindow; loaded: Promise<void> } {
  sealed ??= sealSession()
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...ISOLATED, session: sealed, backgroundThrottling: false },
  })
  const token = randomUUID()
  documents.set(token, pdf)
  window.once('closed', () => documents.delete(token))
  window.webContents.once('render-process-gone', () => window.destroy())
  return { window, loaded: window.loadURL(`${ORIGIN}/waybill-reader/index.html?${token}`) }
}
