import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { PNG } from 'pngjs'
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'

const ASK_STATUS = Buffer.from([0x10, 0x04])
const DRAWER_PULSE = '1b70'

/**
 * A network printer on 127.0.0.1. `jobs` holds the bytes of each finished connection that carried a
 * document. Its fields `hasPaper`, `answersStatus` and `dropsAfter` (bytes) may be changed while it runs.
 * Give it to a shop with the public command `printing.savePrinter` and `printer.settings('label')`.
 */
export async function startPrinter({ port = 0, answersStatus = true } = {}) {
  const sockets = new Set()
  const server = createServer((socket) => {
    let received = Buffer.alloc(0)
    let startedAt = 0
    sockets.add(socket)
    socket.on('error', () => {})
    socket.on('data', (data) => {
      received = Buffer.concat([received, data])
      if (!startedAt && received.length > 12) startedAt = Date.now()
      if (received.length > printer.dropsAfter) return socket.resetAndDestroy()
      if (!printer.answersStatus) return
      for (let at = data.indexOf(ASK_STATUS); at >= 0; at = data.indexOf(ASK_STATUS, at + 1)) {
        const paperEnd = { 2: 0x20, 4: 0x60 }[data[at + 2]] ?? 0
        socket.write(Buffer.from([0x12 | (printer.hasPaper ? 0 : paperEnd)]))
      }
    })
    socket.on('close', () => {
      sockets.delete(socket)
      if (!startedAt) return
      printer.jobs.push(received)
      printer.startTimes.push(startedAt)
    })
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const printer = {
    port: server.address().port,
    target: `tcp://127.0.0.1:${server.address().port}`,
    jobs: [],
    /** When each job's document began to arrive. */
    startTimes: [],
    hasPaper: true,
    answersStatus,
    dropsAfter: Number.POSITIVE_INFINITY,
    settings: (...templates) => ({
      name: `Printer ${printer.port}`,
      host: '127.0.0.1',
      port: printer.port,
      templates,
    }),
    async waitForJobs(count, patience = 30_000) {
      const deadline = Date.now() + patience
      while (printer.jobs.length < count) {
        if (Date.now() > deadline) throw new Error(`The printer got ${printer.jobs.length} of ${count} jobs`)
        await sleep(10)
      }
      return printer.jobs
    },
    async close() {
      for (const socket of sockets) socket.destroy()
      await new Promise((resolve) => server.close(resolve))
    },
  }
  return printer
}

// Each decoder gives pages as lists of rows, a set bit being black, and throws at a command that it does not know.

function rowsOf(data, bytesPerRow) {
  return Array.from({ length: data.length / bytesPerRow }, (_, y) =>
    data.subarray(y * bytesPerRow, (y + 1) * bytesPerRow),
  )
}

function decodeEscPos(bytes, commands = []) {
  const pages = [[]]
  const lengths = { '1b40': 2, '1b64': 3, '1004': 3, '1d56': 3, '1b70': 5 }
  for (let at = 0; at < bytes.length; ) {
    const command = bytes.toString('hex', at, at + 2)
    commands.push(command)
    if (command === '1d76') {
      const [bytesPerRow, height] = [bytes.readUInt16LE(at + 4), bytes.readUInt16LE(at + 6)]
      if (height > 255) throw new Error(`A band of ${height} rows overflows cheap printers`)
      const end = at + 8 + bytesPerRow * height
      if (end > bytes.length) throw new Error('A band is cut short')
      pages.at(-1).push(...rowsOf(bytes.subarray(at + 8, end), bytesPerRow))
      at = end
    } else if (lengths[command]) {
      if (command === '1d56') pages.push([])
      at += lengths[command]
    } else throw new Error(`Unknown ESC/POS command ${command} at ${at}`)
  }
  return pages.filter((rows) => rows.length > 0)
}

function decodeTspl(bytes) {
  const pages = []
  let rows = []
  for (let at = 0; at < bytes.length; ) {
    const head = bytes.toString('latin1', at, at + 80)
    const bitmap = /^BITMAP 0,0,(\d+),(\d+),0,/.exec(head)
    const line =
      /^(SIZE .*|GAP .*|BLINE .*|GAPDETECT|BLINEDETECT|DENSITY .*|DIRECTION .*|REFERENCE .*|CLS|PRINT 1,1|)\r\n/.exec(
        head,
      )
    if (!bitmap && !line) throw new Error(`Unknown TSPL command at ${at}`)
    at += (bitmap ?? line)[0].length
    if (bitmap) {
      const data = bytes.subarray(at, at + bitmap[1] * bitmap[2]).map((byte) => ~byte)
      rows.push(...rowsOf(data, Number(bitmap[1])))
      at += data.length
    } else if (line[1] === 'CLS') rows = []
    else if (line[1].startsWith('PRINT')) pages.push([...rows])
  }
  return pages
}

function decodeZpl(bytes) {
  return [...bytes.toString('latin1').matchAll(/\^XA(.*?)\^XZ/gs)].map(([, label]) => {
    const rows = []
    for (const [, y, total, bytesPerRow, hex] of label.matchAll(
      /\^FO0,(\d+)\^GFA,\d+,(\d+),(\d+),(\w+)\^FS/g,
    )) {
      if (Number(y) !== rows.length || hex.length !== total * 2) throw new Error('A ZPL graphic is misplaced')
      rows.push(...rowsOf(Buffer.from(hex, 'hex'), Number(bytesPerRow)))
    }
    return rows
  })
}

const wasmFile = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm')
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(readFileSync(wasmFile)).buffer } })

export async function qrCodesIn(png) {
  const found = await readBarcodes(new Uint8Array(png), { formats: ['QRCode'], tryHarder: true })
  return found.map((code) => code.text)
}

/** The pages in a printer's bytes, each as `{ width, height, isBlack(x, y), png, barcodes, across }`. */
export async function decodePrint(bytes, language = 'escpos') {
  const pages = []
  for (const rows of { escpos: decodeEscPos, tspl: decodeTspl, zpl: decodeZpl }[language](bytes)) {
    const [width, height] = [rows[0].length * 8, rows.length]
    const isBlack = (x, y) => (rows[y][x >> 3] & (0x80 >> (x & 7))) !== 0
    const data = Buffer.alloc(width * height)
    for (let dot = 0; dot < data.length; dot++)
      data[dot] = isBlack(dot % width, Math.floor(dot / width)) ? 0 : 255
    const grey = { colorType: 0, inputColorType: 0, inputHasAlpha: false, filterType: 0 }
    const png = PNG.sync.write({ width, height, data }, grey)
    const found = await readBarcodes(new Uint8Array(png), { formats: ['Code128'], tryHarder: true })
    const leftToRight = found.toSorted((a, b) => a.position.topLeft.x - b.position.topLeft.x)
    const barcodes = [...new Set(found.map((code) => code.text))]
    pages.push({ width, height, isBlack, png, barcodes, across: leftToRight.map((code) => code.text) })
  }
  return pages
}

/** What one job at a receipt printer did: whether it opened the drawer, and the page that it printed, if any. */
export async function readJob(bytes) {
  const commands = []
  decodeEscPos(bytes, commands)
  const [page] = await decodePrint(bytes)
  return {
    opensDrawer: commands.includes(DRAWER_PULSE),
    png: page?.png,
    barcodes: page?.barcodes ?? [],
    qrCodes: page ? await qrCodesIn(page.png) : [],
  }
}
