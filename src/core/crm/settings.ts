import { type CrmSettings, crmSettingsOf, usesPackages } from '@shared/crm/settings'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { NoInput } from '../engine/fields'
import { readSettings, saveSettings } from '../shop/settings'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'

async function readCrmSettings(db: Db, shop: Shop): Promise<CrmSettings> {
  return crmSettingsOf(shop, await readSettings(db))
}

export async function usesServicePackages(db: Db, shop: Shop): Promise<boolean> {
  return usesPackages(await readCrmSettings(db, shop))
}

const settings = query({
  name: 'crm.settings',
  needs: 'staff',
  reads: ['shop', 'shop_settings'],
  input: NoInput,
  run: async (db, _input, { shop }) => ({ crm_settings: await readCrmSettings(db, shop) }),
})

const configure = command({
  name: 'crm.configure',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ is_use_service_package: z.boolean() }),
  async run(tx, input, { shop }) {
    await saveSettings(tx, input)
    return { crm_settings: await readCrmSettings(tx, shop) }
  },
})

export const settingEntries = [settings, configure]
