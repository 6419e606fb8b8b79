import {
  CARRIER_CATALOGUE,
  type CarrierKind,
  type CatalogueCarrier,
  isVisibleTo,
} from '@shared/carriers/catalogue'
import { byId } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'

export interface AccountView {
  id: string
  name: string
  customer_code: string
  is_default: boolean
  is_removed: boolean
}

export interface CarrierView {
  partner_id: number
  partner_name: string
  kind: CarrierKind
  country_code: string | null
  color: string | null
  aliases: readonly string[]
  /** Left out of choices. Carriers of countries where the shop does not sell start so. */
  hide: boolean
  /** Offered first. */
  suggest: boolean
  is_removed: boolean
  services: string[]
  accounts: AccountView[]
}

export const CARRIER_READS = ['custom_carriers', 'carrier_settings', 'carrier_accounts', 'shop'] as const

/** Every carrier that the shop can see, removed ones too: its home country's first, and its own last. */
export async function readCarriers(db: Db, shop: Shop): Promise<CarrierView[]> {
  const custom = await db.selectFrom('custom_carriers').selectAll().orderBy('id').execute()
  const settings = byId(await db.selectFrom('carrier_settings').selectAll().execute())
  const accounts = Map.groupBy(
    await db.selectFrom('carrier_accounts').selectAll().orderBy('name').orderBy('id').execute(),
    (account) => account.partner_id,
  )

  function view(carrier: CatalogueCarrier, is_removed: boolean): CarrierView {
    const { partner_id, partner_name, kind, country_code } = carrier
    const chosen = settings.get(String(partner_id))
    const isAbroad = country_code !== null && !shop.country_code.includes(country_code)
    return {
      partner_id,
      partner_name,
      kind,
      country_code,
      color: carrier.color ?? null,
      aliases: carrier.aliases ?? [],
      hide: Boolean(chosen?.hide ?? isAbroad),
      suggest: chosen?.suggest === 1,
      is_removed,
      services: chosen?.services ? JSON.parse(chosen.services) : [...(carrier.services ?? [])],
      accounts: (accounts.get(partner_id) ?? []).map((account) => ({
        id: account.id,
        name: account.name,
        customer_code: account.customer_code,
        is_default: account.is_default === 1,
        is_removed: account.is_removed === 1,
      })),
    }
  }

  const distance = ({ country_code }: CatalogueCarrier): number => {
    const place = shop.country_code.indexOf(country_code ?? '')
    return place === -1 ? shop.country_code.length : place
  }
  return [
    ...CARRIER_CATALOGUE.filter((carrier) => isVisibleTo(carrier, shop.id))
      .sort((a, b) => distance(a) - distance(b))
      .map((carrier) => view(carrier, false)),
    ...custom.map(({ id, name, color, is_removed }) =>
      view(
        { partner_id: Number(id), partner_name: name, kind: 'custom', country_code: null, color },
        is_removed === 1,
      ),
    ),
  ]
}

export async function requireCarrier(db: Db, shop: Shop, partnerId: number): Promise<CarrierView> {
  const carrier = (await readCarriers(db, shop)).find((one) => one.partner_id === partnerId)
  if (!carrier || carrier.is_removed) throw fieldRefusal('partner_id', 'carriers.errors.unknownCarrier')
  return carrier
}

export function defaultAccountId(carrier: CarrierView): string | null {
  return carrier.accounts.find((account) => account.is_default)?.id ?? null
}
