import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const RETRY_MS = 100

/**
 * @param {unknown} error
 * @returns {string | undefined}
 */
function errorCode(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code
}

/**
 * @param {string} lockFile
 * @returns {boolean}
 */
function isAbandoned(lockFile) {
  try {
    process.kill(Number(readFileSync(lockFile, 'utf8')), 0)
    return false
  } catch (error) {
    return errorCode(error) === 'ESRCH'
  }
}

/**
 * A link either fails or appears whole, so nobody ever reads a lock without its holder's id.
 * @param {string} lockFile
 * @returns {boolean}
 */
function tryLock(lockFile) {
  const claim = `${lockFile}.${process.pid}`
  writeFileSync(claim, String(process.pid))
  try {
    linkSync(claim, lockFile)
    return true
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error
    return false
  } finally {
    rmSync(claim)
  }
}

/**
 * Does some work while no other launcher does. The lock of one that was killed is taken over.
 * @param {string} lockFile
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function exclusively(lockFile, work) {
  mkdirSync(dirname(lockFile), { recursive: true })
  for (let attempt = 0; !tryLock(lockFile); attempt++) {
    if (isAbandoned(lockFile)) rmSync(lockFile, { force: true })
    else if (attempt === 0) console.error(`Waiting for another command to finish building (${lockFile})…`)
    await sleep(RETRY_MS)
  }
  try {
    await work()
  } finally {
    rmSync(lockFile, { force: true })
  }
}
