import { Id } from '@core/engine/fields'
import { z } from 'zod'
import { task } from '../../host/entries'
import { Target } from '../export/target'
import { identifyFiles } from './identify-files'
import { ImportInput } from './input'
import { keptRejections } from './kept-files'
import { refuseUnfitTarget, saveRejectedInChild } from './parse-in-child'
import { undoImport } from './undo-import'

// What each of these needs depends on the kind: its commands and queries check that.

const runImport = task({
  name: 'imports.run',
  needs: 'member',
  input: ImportInput,
  async run(input, context) {
    return (await import('./run-import')).runImport(input, context)
  },
})

const identify = task({
  name: 'imports.identify',
  needs: 'staff',
  input: z.strictObject({ files: ImportInput.shape.files }),
  run: ({ files }, context) => identifyFiles(files, context),
})

const saveRejected = task({
  name: 'imports.saveRejected',
  needs: 'member',
  input: z.strictObject({ import_id: Id, file: Target.shape.file }),
  async run({ import_id, file }, context) {
    const { paths } = await context.call('importLog.get', { import_id })
    refuseUnfitTarget(file, paths)
    return { rows: await saveRejectedInChild(await keptRejections(context.folder, import_id), file, context) }
  },
})

const undo = task({
  name: 'imports.undo',
  needs: 'member',
  input: z.strictObject({ import_id: Id }),
  run: ({ import_id }, context) => undoImport(import_id, context),
})

const fromFolder = task({
  name: 'imports.fromFolder',
  needs: 'staff',
  input: z.strictObject({ file: Target.shape.file }),
  async run(input, context) {
    return (await import('./from-folder')).importFromFolder(input, context)
  },
})

export const importTasks = [runImport, identify, saveRejected, undo, fromFolder]
