// Runs the app's real host process outside Electron, with Node's channel in place of the utility process's port.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

process.parentPort = {
  postMessage: (message) => process.send(message),
  on(_event, listener) {
    process.on('message', (data) => listener({ data }))
    process.send({ type: 'event', event: { type: 'listening' } })
  },
}
process.on('disconnect', () => process.exit())
await import(pathToFileURL(resolve('out/main/host.js')).href)
