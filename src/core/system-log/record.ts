import { z } from 'zod'
import { command } from '../engine/entries'
import { says, text } from '../engine/fields'

export const RECORD_COMMAND = 'systemLog.record'

const SECRET_KEY =
  /passw|passphrase|secret|token|authorization|cookie|credential|(api|private|access).?key|^pin$/i
const WITHHELD = '•••'
const MOST_CHARACTERS = 16_000

function withoutSecrets(json: string): unknown {
  return JSON.parse(json, (key, value) => (SECRET_KEY.test(key) ? WITHHELD : value))
}

/** The log keeps each command's input, so this one has nothing else to do. */
export const recordEntry = command({
  name: RECORD_COMMAND,
  kind: 'fact',
  needs: 'staff',
  public: true,
  input: z.strictObject({
    type: text(200).min(1),
    data: z
      .unknown()
      .refine((data) => JSON.stringify(data ?? null).length <= MOST_CHARACTERS, says('systemLog.tooMuchData'))
      .overwrite((data) => withoutSecrets(JSON.stringify(data ?? null)))
      .optional(),
  }),
  run: async (_tx, _input, { newId }) => ({ id: newId() }),
})
