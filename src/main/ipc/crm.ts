import { Id } from '@core/engine/fields'
import { refusal } from '@shared/failure'
import { shell } from 'electron'
import { z } from 'zod'
import { writeOutput } from '../printing/write-output'
import { desktopCall } from './entries'

/** Takes a record's field and never an address, so a screen cannot have the system open anything else. */
const openAddress = desktopCall({
  name: 'crm.openAddress',
  needs: 'staff',
  input: z.strictObject({ record_id: Id, field_id: Id }),
  async run(input, { call }) {
    const { url } = await call('crm.address', input)
    await shell.openExternal(url).catch(() => {
      throw refusal('posts.noBrowser', { url })
    })
  },
})

const saveFile = desktopCall({
  name: 'crm.saveFile',
  needs: 'staff',
  input: z.strictObject({ file_id: Id, file: z.string().min(1) }),
  async run({ file_id, file }, { call }) {
    const { base64 } = await call('crm.file', { file_id })
    await writeOutput(file, Buffer.from(base64, 'base64'))
    return { file }
  },
})

export const crmCalls = [openAddress, saveFile]
