import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { LaunchError } from './launch-error.mjs'

/** @returns {string} */
function installCommand() {
  if (existsSync('/usr/bin/dnf')) return 'sudo dnf install gtk3 nss alsa-lib mesa-libgbm'
  if (existsSync('/usr/bin/pacman')) return 'sudo pacman -S gtk3 nss alsa-lib mesa'
  const renamedForTime64 = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0
  const suffix = renamedForTime64 ? 't64' : ''
  return `sudo apt-get install libgtk-3-0${suffix} libnss3 libasound2${suffix} libgbm1`
}

/**
 * @param {string} executable
 * @returns {void}
 */
export function requireSystemLibraries(executable) {
  if (process.platform !== 'linux') return
  const report = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? ''
  const missing = new Set([...report.matchAll(/(\S+) => not found/g)].map((match) => match[1]))
  if (missing.size === 0) return
  throw new LaunchError(
    `Sampan needs system libraries that are not installed: ${[...missing].join(', ')}.\n` +
      `Install them with:\n\n  ${installCommand()}\n`,
  )
}
