import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { CONDA_ELECTRON_VERSION, condaRuntimeFolder, installCondaRuntime } from './conda-runtime.mjs'
import { LaunchError } from './launch-error.mjs'

/** @returns {string} */
function executableName() {
  if (process.platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron'
  return process.platform === 'win32' ? 'electron.exe' : 'electron'
}

/** @returns {string | undefined} */
function electronPackageFolder() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

/** @returns {string | undefined} */
function installedRuntime() {
  const official = electronPackageFolder()
  const candidates = [join(condaRuntimeFolder(), 'electron')]
  if (official && existsSync(join(official, 'path.txt'))) {
    candidates.unshift(join(official, 'dist', readFileSync(join(official, 'path.txt'), 'utf8')))
  }
  return candidates.find((path) => existsSync(path))
}

/** @returns {void} */
function downloadOfficialRuntime() {
  const official = electronPackageFolder()
  if (!official) return
  console.error('Downloading Electron…')
  spawnSync(process.execPath, [join(official, 'install.js')], { stdio: 'ignore' })
}

/** @returns {void} */
function fallBackToCondaRuntime() {
  const advice = 'Connect to the internet, or point ELECTRON_OVERRIDE_DIST_PATH at an unpacked Electron.'
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new LaunchError(`Electron could not be downloaded. ${advice}`)
  }
  console.error(`The download failed. Using Electron ${CONDA_ELECTRON_VERSION} from conda-forge instead.`)
  try {
    installCondaRuntime()
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error)
    throw new LaunchError(`micromamba could not install it either (${cause}). ${advice}`)
  }
}

/**
 * @param {string} executable
 * @returns {string} the folder that an Electron release unpacks to
 */
export function runtimeFolder(executable) {
  return executable.slice(0, -executableName().length - 1)
}

/** @returns {string} the path of an Electron executable, installed first if there is none */
export function findRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const path = join(override, executableName())
    if (existsSync(path)) return path
    throw new LaunchError(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${path}.`)
  }
  if (!installedRuntime()) downloadOfficialRuntime()
  if (!installedRuntime()) fallBackToCondaRuntime()
  return installedRuntime() ?? join(condaRuntimeFolder(), 'electron')
}
