import { spawn } from 'node:child_process'
import { findRuntime } from './runtime.mjs'
import { requireSystemLibraries } from './system-libraries.mjs'

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/**
 * Runs a program to its end, passing on the signals that ask it to stop.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>} its exit code
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio: 'inherit', ...options })
    /** @param {NodeJS.Signals} signal */
    const forward = (signal) => child.kill(signal)
    process.on('SIGINT', forward).on('SIGTERM', forward)
    child.on('error', reject)
    child.on('exit', (code) => {
      process.off('SIGINT', forward).off('SIGTERM', forward)
      resolve(code ?? 1)
    })
  })
}

/** @returns {string} an Electron executable that can start on this computer */
export function usableRuntime() {
  const runtime = findRuntime()
  requireSystemLibraries(runtime)
  return runtime
}

/**
 * Runs a script on Electron's own Node: the native modules need a newer one than the computer may have.
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runAsNode(args, options = {}) {
  const env = { ...process.env, ...options.env, ELECTRON_RUN_AS_NODE: '1' }
  return run(usableRuntime(), args, { ...options, env })
}
