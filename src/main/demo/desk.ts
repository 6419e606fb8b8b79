import { VIETNAM } from '@shared/address'
import { OrderSource } from '@shared/order-sources'
import { Can, type Permission } from '@shared/permissions'
import { splitAddress } from '../geo/addresses'
import type { CoreApi, TaskContext } from '../host/entries'
import type { Random } from './random'
import type { Sale } from './sales'

const SELLERS = ['Lan', 'Thảo', 'Vy']
const PACKERS = ['Huy', 'Khoa']
const TAGS = ['Khách quen', 'Giao gấp', 'Chốt trong live']
const TAGGED_SHARE = 0.2
const PAGES = [
  { source: OrderSource.Facebook, page_id: '1001', name: 'Tiệm Mây' },
  { source: OrderSource.Facebook, page_id: '1002', name: 'Mây Outlet' },
  { source: OrderSource.Zalo, page_id: 'zl2001', name: 'Zalo OA Tiệm Mây' },
]

type DeskFields = Pick<
  CoreApi['orders.create']['input'],
  'account' | 'assignee_id' | 'tag_ids' | 'shipping_address'
>

/** Gives what the staff add to a sale as they type it in. */
export type Desk = (sale: Sale) => Promise<DeskFields>

/** Creates the shop's staff, its tags and the pages that it sells on. */
export async function openDesk(call: TaskContext['call'], random: Random, at: number): Promise<Desk> {
  const hire = async (name: string, permissions: Permission[]): Promise<string> =>
    (await call('staff.save', { name, permissions }, { at })).id
  const sellerIds: string[] = []
  const tagIds: string[] = []
  for (const name of SELLERS) sellerIds.push(await hire(name, [Can.ManageOrders, Can.ViewCustomers]))
  for (const name of PACKERS) await hire(name, [Can.ManageOrders])
  for (const name of TAGS) tagIds.push((await call('tags.save', { name }, { at })).id)
  for (const page of PAGES) await call('sources.save', page, { at })

  return async ({ fields }) => {
    const shipping_address = await splitAddress(fields.full_address ?? '', VIETNAM)
    const pages = PAGES.filter((page) => page.source === fields.source)
    if (pages.length === 0) return { shipping_address }
    return {
      shipping_address,
      account: random.pick(pages).page_id,
      assignee_id: random.pick(sellerIds),
      tag_ids: random.chance(TAGGED_SHARE) ? [random.pick(tagIds)] : [],
    }
  }
}
