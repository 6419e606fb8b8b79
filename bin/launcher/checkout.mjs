import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LaunchError } from './launch-error.mjs'
import { projectRoot } from './paths.mjs'
import { run } from './run.mjs'

const BUILD_STAMP = 'out/.built'
const BUILD_INPUTS = ['src', 'electron.vite.config.ts', 'package-lock.json']

/** Tools write to standard error here, because standard output may be carrying a command's JSON. */
const toolOptions = { cwd: projectRoot, stdio: /** @type {['ignore', 2, 2]} */ (['ignore', 2, 2]) }

/**
 * @param {string} path relative to the project
 * @returns {number} when it, or anything inside it, last changed; 0 if it is missing
 */
function lastChange(path) {
  const absolute = join(projectRoot, path)
  const stats = statSync(absolute, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0
  return Math.max(stats.mtimeMs, ...readdirSync(absolute).map((name) => lastChange(join(path, name))))
}

/** @returns {Promise<void>} */
async function installPackages() {
  const installed = join(projectRoot, 'node_modules/.package-lock.json')
  if (existsSync(installed) && hasLockedVersions(installed)) return
  console.error('Installing packages…')
  // Every native module ships its binary, so no package needs to run a script.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error']
  const code = await run('npm', args, { ...toolOptions, shell: process.platform === 'win32' })
  if (code !== 0) throw new LaunchError('npm could not install the packages; its message is above.')
}

/**
 * @param {string} installedLock npm's record of what is in node_modules
 * @returns {boolean}
 */
function hasLockedVersions(installedLock) {
  const installed = readPackages(installedLock)
  return Object.entries(readPackages(join(projectRoot, 'package-lock.json'))).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  )
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function readPackages(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages
}

/** @returns {Promise<void>} */
async function build() {
  console.error('Building…')
  const builder = join(projectRoot, 'node_modules/electron-vite/bin/electron-vite.js')
  const code = await run(process.execPath, [builder, 'build', '--logLevel', 'warn'], toolOptions)
  if (code !== 0) throw new LaunchError('The build failed; its message is above.')
  writeFileSync(join(projectRoot, BUILD_STAMP), '')
}

/**
 * In a source checkout, installs and builds whatever is missing or stale. A package comes built.
 * @returns {Promise<void>}
 */
export async function prepareCheckout() {
  if (!existsSync(join(projectRoot, 'src'))) return
  await installPackages()
  if (Math.max(...BUILD_INPUTS.map(lastChange)) > lastChange(BUILD_STAMP)) await build()
}
