import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchFolder } from '../support/scratch'

const LOCK = { packages: { '': {}, 'node_modules/tool': { version: '1.0.0' } } }

// It reads its source before it dawdles, as a real build does.
const BUILDER = `
  import fs from 'node:fs'
  const source = fs.readFileSync('src/cli.js', 'utf8')
  fs.appendFileSync('steps', 'build\\n')
  console.log('noise from the builder')
  while (fs.existsSync('hold')) await new Promise((resolve) => setTimeout(resolve, 20))
  if (source === 'broken') process.exit(1)
  fs.mkdirSync('out/main', { recursive: true })
  fs.writeFileSync('out/main/cli.js', source)`

/**
 * The real launcher in a small checkout. Stand-ins for npm, the builder and Electron note their runs in
 * `steps`, and they are the only programs on the path, so nothing is ever downloaded.
 */
export function smallCheckout() {
  const root = join(scratchFolder(), 'cửa hàng')
  const path = (name) => join(root, name)
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true })
    writeFileSync(path(name), text, { mode: 0o755 })
  }
  const program = (name, script) => write(name, `#!/bin/sh\n${script}\n`)
  const runtime = (folder, name) =>
    program(`${folder}/electron`, `RUNTIME=${name} exec '${process.execPath}' "$@"`)

  cpSync('bin', path('bin'), { recursive: true })
  write('package.json', '{"type": "module"}')
  write('package-lock.json', JSON.stringify(LOCK))
  write('src/cli.js', 'console.log(process.env.RUNTIME, ...process.argv.slice(2))')
  write('registry/electron-vite/bin/electron-vite.js', BUILDER)
  program(
    'path/npm',
    `echo install >> steps
     /bin/mkdir -p node_modules && /bin/cp -R registry/. node_modules
     /bin/cp package-lock.json node_modules/.package-lock.json`,
  )
  runtime('cache/sampan/electron-41.1.0', 'conda')

  function start(args = [], env = {}) {
    const child = spawn(process.execPath, [path('bin/sampan.mjs'), ...args], {
      env: { ELECTRON_RUN_AS_NODE: '1', PATH: path('path'), XDG_CACHE_HOME: path('cache'), ...env },
    })
    const output = { stdout: '', stderr: '' }
    child.stdout.on('data', (data) => (output.stdout += data))
    child.stderr.on('data', (data) => (output.stderr += data))
    return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) }
  }

  return {
    path,
    write,
    program,
    runtime,
    start,
    run: (args = [], env = {}) => start(args, env).ended,
    steps: () => (existsSync(path('steps')) ? readFileSync(path('steps'), 'utf8').trim().split('\n') : []),
  }
}
