/** These open a shop's folder too, which takes Electron's Node. */
const NEED_SQLITE = ['move', 'snapshot']
const TAKE_A_VALUE = ['--data', '--user']

/**
 * Whether the command needs only PostgreSQL, and so neither Electron nor its system libraries.
 * @param {string[]} args
 * @returns {boolean}
 */
export function runsOnPlainNode(args) {
  const [command, action = ''] = args.filter(
    (arg, index) => !arg.startsWith('-') && !TAKE_A_VALUE.includes(args[index - 1] ?? ''),
  )
  return (
    command === 'hub' && !NEED_SQLITE.includes(action) && args.some((arg) => /^--database(=|$)/.test(arg))
  )
}
