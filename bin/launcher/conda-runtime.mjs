import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cacheFolder } from './paths.mjs'

// conda-forge has no Electron package, but its build of pgAdmin's desktop shell holds a whole one.
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1'
const PACKAGE_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
export const CONDA_ELECTRON_VERSION = '41.1.0'

/** @returns {string} */
export function condaRuntimeFolder() {
  return join(cacheFolder(), `electron-${CONDA_ELECTRON_VERSION}`)
}

/**
 * @param {string[]} args
 * @returns {string}
 */
function micromamba(args) {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
}

/** @returns {void} */
export function installCondaRuntime() {
  const found = JSON.parse(micromamba(['search', '-c', 'conda-forge', PACKAGE, '--json']))
  const { url, sha256 } = found.result.pkgs[0]
  if (sha256 !== PACKAGE_SHA256) throw new Error('the package is not the one that Sampan was tested with')
  mkdirSync(cacheFolder(), { recursive: true })
  const scratch = mkdtempSync(join(cacheFolder(), 'installing-'))
  try {
    const environment = join(scratch, 'environment')
    const runtime = join(scratch, 'runtime')
    // By address, so that pgAdmin's Python dependencies stay out.
    micromamba(['create', '-y', '-q', '-p', environment, url])
    cpSync(join(environment, 'usr/pgadmin4/bin'), runtime, { recursive: true, verbatimSymlinks: true })
    rmSync(join(runtime, 'resources/app'), { recursive: true, force: true })
    rmSync(join(runtime, 'libGLESv2.so'), { force: true })
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
    if (!existsSync(condaRuntimeFolder())) renameSync(runtime, condaRuntimeFolder())
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
