import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * A printer at the far end of a pseudo-terminal, which stands in for a serial port or a USB device file at
 * `path`. It gives `answer` whenever it hears `question`, and is unplugged once it has `dropsAfter` bytes.
 */
export async function wiredPrinter(path, { question = undefined, answer = undefined } = {}) {
  const socat = spawn('socat', ['-d', '-d', `pty,raw,echo=0,link=${path}`, 'stdio'])
  await once(socat, 'spawn')
  const exited = once(socat, 'exit')
  let said = ''
  socat.stderr.on('data', (data) => {
    said += data
  })
  // The link is there before the line is raw, and until then a newline would be sent as two bytes.
  while (!said.includes('starting data transfer loop')) await sleep(10)
  const printer = {
    received: Buffer.alloc(0),
    answer,
    dropsAfter: Number.POSITIVE_INFINITY,
    hang: () => socat.kill('SIGSTOP'),
    async unplug() {
      socat.kill('SIGTERM')
      socat.kill('SIGCONT')
      socat.stdout.destroy()
      await exited
    },
  }
  socat.stdin.on('error', () => {})
  socat.stdout.on('data', (data) => {
    printer.received = Buffer.concat([printer.received, data])
    if (printer.received.length > printer.dropsAfter) void printer.unplug()
    else if (question && printer.received.subarray(-question.length).equals(question))
      socat.stdin.write(printer.answer)
  })
  return printer
}
