import { present } from '@shared/collections'
import { Can, type Permission } from '@shared/permissions'
import type { ReadyProfile } from '@shared/profiles'
import type { TaskContext } from '../host/entries'

const SELLERS = ['Lan', 'Thảo', 'Vy', 'Ngân']
const CASHIER = 'Trâm'
const MARKETERS = ['Phúc', 'Uyên']
const PACKERS = ['Huy', 'Khoa']

const DEPARTMENTS: {
  name: string
  people: string[]
  access: { profile_id: ReadyProfile } | { permissions: Permission[] }
}[] = [
  { name: 'Bán online', people: SELLERS, access: { profile_id: 'seller' } },
  { name: 'Cửa hàng', people: [CASHIER], access: { profile_id: 'seller' } },
  { name: 'Marketing', people: MARKETERS, access: { permissions: [Can.ManageAds, Can.ViewReports] } },
  { name: 'Kho', people: PACKERS, access: { profile_id: 'packer' } },
]
const SALE_GROUPS = [
  { name: 'Nhóm Nắng', people: ['Lan', 'Thảo'] },
  { name: 'Nhóm Trăng', people: ['Vy', 'Ngân'] },
]
const SHIFTS = [
  { name: 'Ca sáng', from: 7, to: 12, people: ['Lan', 'Thảo'] },
  { name: 'Ca chiều', from: 12, to: 18, people: ['Thảo', 'Vy'] },
  { name: 'Ca tối', from: 18, to: 23, people: ['Lan', 'Vy', 'Ngân'] },
]
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6]

/** The ids of the demo's staff. */
export interface Staff {
  cashier: string
  marketers: string[]
  sellersAt(hour: number): string[]
}

function clockTime(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`
}

/** Creates the staff, with their departments, sale groups and shifts. */
export async function hireStaff(call: TaskContext['call'], at: number): Promise<Staff> {
  const ids = new Map<string, string>()
  const idsOf = (people: readonly string[]): string[] => people.map((name) => present(ids.get(name)))
  for (const { name, people, access } of DEPARTMENTS) {
    for (const person of people) {
      ids.set(person, (await call('staff.save', { name: person, ...access }, { at })).id)
    }
    await call('staff.saveTeam', { kind: 'department', name, user_ids: idsOf(people) }, { at })
  }
  for (const { name, people } of SALE_GROUPS) {
    await call('staff.saveTeam', { kind: 'sale_group', name, user_ids: idsOf(people) }, { at })
  }
  for (const { name, from, to, people } of SHIFTS) {
    const hours = { starts_at: clockTime(from), ends_at: clockTime(to), weekdays: EVERY_DAY }
    await call('staff.saveShift', { name, ...hours, user_ids: idsOf(people) }, { at })
  }
  return {
    cashier: present(ids.get(CASHIER)),
    marketers: idsOf(MARKETERS),
    sellersAt: (hour) => idsOf(SHIFTS.find(({ from, to }) => hour >= from && hour < to)?.people ?? SELLERS),
  }
}
