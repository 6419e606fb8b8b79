import { cli } from './cli'
import { common } from './common'
import { errors } from './errors'
import { orders } from './orders'
import { permissions } from './permissions'
import { sources } from './sources'
import { statuses } from './statuses'

export const en = {
  cli,
  common,
  errors,
  orders,
  permissions,
  sources,
  statuses,
}
