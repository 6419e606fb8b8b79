import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { connect } from '@shared/rpc'

/** The app's host in a process of its own. `through` is a command that ends by running its further arguments. */
export async function startHostProcess(folder, { through = [], env = {} } = {}) {
  const [program, ...args] = [...through, process.execPath, resolve('tests/faults/host-program.mjs'), folder]
  const child = spawn(program, args, {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ...env },
  })
  // It follows the last message that the process sent.
  const ended = once(child, 'close')
  const endpoint = connect({
    send: (message) => child.send(message, () => {}),
    onMessage: (listener) => child.on('message', listener),
    onClose: (listener) => ended.then(listener),
  })
  await Promise.race([once(child, 'message'), ended])
  return {
    pid: child.pid,
    call: (name, input = {}, options = {}) => endpoint.call(name, input, options),
    async kill() {
      child.kill('SIGKILL')
      await ended
    },
  }
}
