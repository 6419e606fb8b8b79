import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const projectRoot = join(dirname(fileURLToPath(import.meta.url)), '..', '..')

/** @returns {string} for what can be fetched or made again, shared by every copy of Sampan */
export function cacheFolder() {
  if (process.platform === 'win32') return join(process.env.LOCALAPPDATA ?? homedir(), 'Sampan', 'cache')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'Sampan')
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sampan')
}
