import { type FileHandle, open, stat, statfs } from 'node:fs/promises'
import { Refusal, refusal } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import type { LongWork } from '../host/entries'

export const MEGABYTE = 2 ** 20
/** What a copy must leave on the shop's own disk, so that making one never stops the selling. */
const ROOM_FOR_WORK = 100 * MEGABYTE

export function megabytes(bytes: number): number {
  return Math.ceil(bytes / MEGABYTE)
}

/** A file that it makes is private. */
export async function withFile<Result>(
  file: string,
  flags: string,
  use: (handle: FileHandle) => Promise<Result>,
): Promise<Result> {
  const handle = await open(file, flags, 0o600)
  try {
    return await use(handle)
  } finally {
    await handle.close()
  }
}

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize, blocks } = await statfs(folder)
  // Some network and cloud drives report no size at all.
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize
}

export async function isSameDisk(one: string, other: string): Promise<boolean> {
  return (await stat(one)).dev === (await stat(other)).dev
}

export async function requireRoom(target: string, bytes: number, shopFolder: string): Promise<void> {
  const needed = bytes + ((await isSameDisk(target, shopFolder)) ? ROOM_FOR_WORK : 0)
  const free = await freeBytes(target)
  if (free < needed)
    throw refusal('backups.errors.noRoom', {
      folder: target,
      needed: megabytes(needed),
      free: Math.floor(free / MEGABYTE),
    })
}

/** Puts what the system said about writing into a folder into words. */
export function explainWriting(error: unknown, folder: string): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException
  if (error instanceof Refusal) return error
  if (['ENOSPC', 'EDQUOT', 'SQLITE_FULL'].includes(code)) return refusal('backups.errors.filled', { folder })
  if (['ENOENT', 'ENOTDIR'].includes(code)) return refusal('backups.errors.noFolder', { folder })
  const isOfFiles = syscall || /^SQLITE_(CANTOPEN|IOERR|READONLY|PERM)/.test(code)
  return isOfFiles ? refusal('backups.errors.cannotWrite', { folder }) : error
}

export type Watching = Pick<LongWork, 'progress' | 'signal'>

/** Reports how far a step through this many bytes has come, in megabytes, and stops it once it is cancelled. */
export function watch(
  { progress, signal }: Watching,
  step: MessageKey,
  bytes: number,
): (share: number) => void {
  const total = megabytes(bytes)
  let shown = -1
  return (share) => {
    signal.throwIfAborted()
    const percent = Math.floor(share * 100)
    if (percent !== shown) progress({ step, done: Math.floor(share * total), total })
    shown = percent
  }
}
