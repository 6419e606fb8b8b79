import { isMainThread, Worker, workerData } from 'node:worker_threads'
import { toFailure } from '@shared/failure'
import { builtFile } from '../../paths'
import type { ParserMessage, ParserTask } from '../import/protocol'
import { MAX_PARSER_MB } from './parser-limits'
import { MB } from './sheet'

const WATCH_INTERVAL_MS = 100

/** A heap limit does not see unzipped bytes, and a busy thread sees nothing: so another thread watches. */
function watchMemory(processId: number): void {
  setInterval(() => {
    if (process.memoryUsage.rss() > MAX_PARSER_MB * MB) process.kill(processId, 'SIGKILL')
  }, WATCH_INTERVAL_MS)
}

function send(message: ParserMessage): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()))
}

if (isMainThread) {
  new Worker(builtFile('main', 'parser.js'), { workerData: process.pid }).unref()
  process.on('disconnect', () => process.exit())
  process.once('message', async (request: ParserTask) => {
    if (request.kind === 'identify') {
      const { identifyFile } = await import('../import/identify')
      for (const file of request.files)
        await send({ type: 'identified', identity: await identifyFile(file, request) })
      return
    }
    if (request.kind === 'head') {
      const { readTemplateHead } = await import('../../books/templates/read-head')
      return readTemplateHead(request.file, request.dialCode).then(
        (head) => send({ type: 'head', head }),
        (error) => send({ type: 'failed', failure: toFailure(error) }),
      )
    }
    if (request.kind === 'crm') {
      const { readRecordFile } = await import('../crm/read-file')
      return readRecordFile(request).then(
        (file) => send({ type: 'records', file }),
        (error) => send({ type: 'failed', failure: toFailure(error) }),
      )
    }
    if (request.kind === 'rejected') {
      const { saveRejectedRows } = await import('../import/rejected-workbook')
      return saveRejectedRows(request.rejections, request.file).then(
        (rows) => send({ type: 'saved', rows }),
        (error) => send({ type: 'failed', failure: toFailure(error) }),
      )
    }
    const { parseFiles } = await import('../import/parse-files')
    await parseFiles(request, send)
  })
} else {
  watchMemory(workerData)
}
