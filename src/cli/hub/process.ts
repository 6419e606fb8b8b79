import { fillGapsOfOlderNode } from '@hub/older-node'

// The commands that need only PostgreSQL, which the launcher runs on the computer's own Node.

fillGapsOfOlderNode()
const [{ createProgram, runProgram }, { addHub }] = await Promise.all([
  import('../program'),
  import('../commands/hub'),
])
const program = createProgram()
addHub(program)
await runProgram(program)
