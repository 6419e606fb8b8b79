// Runs the command line on Electron's Node. A launcher that is killed outright can pass on no signal,
// but its channel closes.
const stop = () => process.kill(process.pid, 'SIGTERM')
if (process.connected === false) stop()
process.once('disconnect', stop)
process.channel?.unref()

await import(new URL('../../out/main/cli.js', import.meta.url).href)
