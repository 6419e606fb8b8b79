import { execFile, execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

const DEBIAN_VERSIONS = '/usr/lib/postgresql'

/**
 * @typedef {object} PrivatePostgres
 * @property {string} folder holds its socket
 * @property {string} url
 * @property {() => Promise<void>} crash stops it as a power cut would
 * @property {() => Promise<void>} start
 * @property {() => Promise<void>} remove
 */

/**
 * @param {string} name
 * @returns {string}
 */
function serverProgram(name) {
  if (!existsSync(DEBIAN_VERSIONS)) return name
  const [newest = ''] = readdirSync(DEBIAN_VERSIONS).sort((a, b) => Number(b) - Number(a))
  return join(DEBIAN_VERSIONS, newest, 'bin', name)
}

/** @returns {{ uid: number, gid: number } | undefined} PostgreSQL refuses to run as root */
function serverUser() {
  if (process.getuid?.() !== 0) return undefined
  /** @param {string} flag */
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}

/**
 * Starts a server for tests or the benchmark, which listens only on a socket in its own folder.
 * @param {{ isDurable?: boolean }} [options] whether a commit waits for the disk
 * @returns {Promise<PrivatePostgres>}
 */
export async function startPostgres({ isDurable = false } = {}) {
  // The usual temporary folder may be in memory, where a durable write costs nothing.
  const folder = mkdtempSync(
    join(isDurable && existsSync('/var/tmp') ? '/var/tmp' : tmpdir(), 'sampan-postgres-'),
  )
  const user = serverUser()
  if (user) chownSync(folder, user.uid, user.gid)
  /** @type {(name: string, ...args: string[]) => Promise<void>} */
  const run = async (name, ...args) => {
    await promisify(execFile)(serverProgram(name), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
    })
  }
  const settings = `-k ${folder} -c listen_addresses= -c jit=off -c fsync=${isDurable ? 'on' : 'off'}`
  const start = () => run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', settings, 'start')
  const crash = () => run('pg_ctl', '-m', 'immediate', 'stop')
  await run('initdb', '-U', 'sampan', '-A', 'trust', '-E', 'UTF8', '--no-sync')
  await start()
  return {
    folder,
    url: `postgres://sampan@localhost/postgres?host=${folder}`,
    start,
    crash,
    remove: () => crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  }
}
