import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DRAW_SWITCH, drawFiles, type HeadlessRequest } from '@main/printing/headless-protocol'
import { spawnElectron } from '@main/spawn-electron'
import { refusal } from '@shared/failure'

async function drawIn(folder: string, request: HeadlessRequest, signal: AbortSignal): Promise<void> {
  const files = drawFiles(folder)
  await writeFile(files.request, JSON.stringify(request))
  signal.throwIfAborted()
  const noDisplay = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
  const electron = spawnElectron([`--${DRAW_SWITCH}=${folder}`, ...noDisplay], ['ignore', 'ignore', 'pipe'])
  // Chromium grumbles on every start, so its words are shown only if it fails.
  const complaints: Buffer[] = []
  electron.stderr?.on('data', (data: Buffer) => complaints.push(data))
  signal.addEventListener('abort', () => electron.kill('SIGKILL'))
  const [code] = await once(electron, 'close')
  signal.throwIfAborted()
  if (code === 0 && existsSync(files.output)) return
  process.stderr.write(Buffer.concat(complaints))
  throw refusal('printing.problems.not_drawn')
}

/** Has a windowless Electron draw the request into a file, which lasts until `use` is done. */
export async function withDrawing(
  request: HeadlessRequest,
  use: (file: string, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const interruption = new AbortController()
  process.on('SIGINT', () => interruption.abort()).on('SIGTERM', () => interruption.abort())
  const folder = await mkdtemp(join(tmpdir(), 'sampan-print-'))
  try {
    await drawIn(folder, request, interruption.signal)
    await use(drawFiles(folder).output, interruption.signal)
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
