import { randomBytes } from 'node:crypto'
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Makes a rename in the folder outlast a power cut, where the system has a way to. */
export function syncFolder(folder: string): void {
  try {
    const handle = openSync(folder, 'r')
    try {
      fsyncSync(handle)
    } finally {
      closeSync(handle)
    }
  } catch {
    // Windows and some network drives cannot sync a folder.
  }
}

/** Replaces a small private file, so that a crash or a full disk leaves the old contents or the new, never a part. */
export function replaceFile(file: string, contents: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  const partial = `${file}.${randomBytes(4).toString('hex')}.partial`
  try {
    writeFileSync(partial, contents, { mode: 0o600, flush: true })
    renameSync(partial, file)
    syncFolder(dirname(file))
  } finally {
    rmSync(partial, { force: true })
  }
}
