import { defined } from '@shared/collections'
import { LANGUAGES } from '@shared/locales'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, Name, NoInput, says, text } from '../engine/fields'
import { getSettings, updateSettings } from './settings'
import { typedPhone } from './typed-phone'

const current = query({
  name: 'shop.current',
  needs: 'member',
  public: true,
  reads: ['shop', 'users'],
  input: NoInput,
  async run(_db, _input, { shop, actor }) {
    return { shop, user: actor }
  },
})

const Separators = z
  .strictObject({ decimal_separator: z.enum([',', '.']), group_separator: z.enum([',', '.', ' ']) })
  .refine((marks) => marks.decimal_separator !== marks.group_separator, says('errors.invalid'))

const update = command({
  name: 'shop.update',
  kind: 'online',
  needs: Can.ManageSettings,
  public: true,
  input: z.strictObject({
    name: Name.optional(),
    phone: Code.optional(),
    full_address: text(500).optional(),
    language: z.enum(LANGUAGES).optional(),
    separators: Separators.optional(),
  }),
  async run(tx, { separators, phone, ...fields }, { shop }) {
    const storedPhone = phone === undefined ? shop.phone : typedPhone(phone, shop, 'phone')
    await tx
      .updateTable('shop')
      .set({ ...defined(fields), ...separators, phone: storedPhone })
      .execute()
    return { id: shop.id }
  },
})

export const shopEntries = [current, update, getSettings, updateSettings]
