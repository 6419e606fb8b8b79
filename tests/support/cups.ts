import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'

const PAPERS = { A4: '595 842', w283h425: '283 425' }
const forPapers = (line) => Object.entries(PAPERS).map(([name, size]) => line(name, size))

/** The driver of a printer that takes PDF as it is, on A4 or on labels of 100 × 150 mm. */
export const PDF_PRINTER_PPD = [
  '*PPD-Adobe: "4.3"',
  '*NickName: "PDF printer"',
  '*cupsFilter2: "application/pdf application/pdf 0 -"',
  ...['PageSize', 'PageRegion'].flatMap((key) => [
    `*OpenUI *${key}: PickOne`,
    `*Default${key}: A4`,
    ...forPapers((name, size) => `*${key} ${name}: "<</PageSize[${size}]>>setpagedevice"`),
    `*CloseUI: *${key}`,
  ]),
  ...forPapers((name, size) => `*ImageableArea ${name}: "0 0 ${size}"`),
  ...forPapers((name, size) => `*PaperDimension ${name}: "${size}"`),
  '',
].join('\n')

async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await new Promise((resolve) => server.close(resolve))
  return port
}

function configure(folder, address) {
  const folders = {
    ServerRoot: 'etc',
    RequestRoot: 'spool',
    TempDir: 'tmp',
    CacheDir: 'cache',
    StateDir: 'state',
  }
  // Run as root, the server gives its filters and backends to another user.
  chmodSync(folder, 0o755)
  for (const name of Object.values(folders)) mkdirSync(join(folder, name))
  chmodSync(join(folder, 'tmp'), 0o1777)
  const files = {
    ...folders,
    AccessLog: 'access.log',
    ErrorLog: 'error.log',
    PageLog: 'page.log',
    Printcap: 'printcap',
  }
  writeFileSync(
    join(folder, 'files.conf'),
    Object.entries(files)
      .map(([key, name]) => `${key} ${join(folder, name)}\n`)
      .join(''),
  )
  const openPolicy = ['<Policy default>', '<Limit All>', 'Order deny,allow', '</Limit>', '</Policy>']
  writeFileSync(
    join(folder, 'cupsd.conf'),
    [`Listen ${address}`, 'Browsing No', 'WebInterface No', ...openPolicy, ''].join('\n'),
  )
}

/** A real CUPS server of the test's own, on loopback. `CUPS_SERVER` points at it until it is closed. */
export async function startCups() {
  const folder = mkdtempSync(join(tmpdir(), 'sampan-cups-'))
  const address = `127.0.0.1:${await freePort()}`
  configure(folder, address)
  const earlier = process.env.CUPS_SERVER
  process.env.CUPS_SERVER = address
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin`, LC_ALL: 'C' }
  const run = async (tool, ...args) => (await promisify(execFile)(tool, args, { env })).stdout
  const server = spawn('cupsd', ['-f', '-c', join(folder, 'cupsd.conf'), '-s', join(folder, 'files.conf')], {
    env,
    stdio: 'ignore',
  })
  await once(server, 'spawn')
  const exited = once(server, 'exit')
  while (!(await run('lpstat', '-r').catch(() => '')).includes('is running')) {
    if (server.exitCode !== null) throw new Error(`cupsd stopped: see ${folder}`)
    await sleep(50)
  }
  return {
    run,
    /** A queue that leads to a port on loopback. Without a PPD file it passes on whatever it is given. */
    addQueue: (name, port, ...options) =>
      run('lpadmin', '-p', name, '-E', '-v', `socket://127.0.0.1:${port}/?snmp=false`, ...options),
    async close() {
      server.kill()
      await exited
      if (earlier === undefined) delete process.env.CUPS_SERVER
      else process.env.CUPS_SERVER = earlier
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
