import { task } from '../../host/entries'
import { ImportInput } from './input'

const runImport = task({
  name: 'imports.run',
  // What it needs depends on the kind: its commands and queries check that.
  needs: 'member',
  input: ImportInput,
  async run(input, context) {
    return (await import('./run-import')).runImport(input, context)
  },
})

export const importTasks = [runImport]
