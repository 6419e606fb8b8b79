import { cli } from './cli'
import { common } from './common'
import { errors } from './errors'
import { exporting } from './exporting'
import { imports } from './imports'
import { orders } from './orders'
import { packing } from './packing'
import { permissions } from './permissions'
import { printing } from './printing'
import { products } from './products'
import { reports } from './reports'
import { scanning } from './scanning'
import { settings } from './settings'
import { setup } from './setup'
import { sources } from './sources'
import { statuses } from './statuses'

export const vi = {
  cli,
  common,
  errors,
  orders,
  permissions,
  sources,
  statuses,
  setup,
  settings,
  products,
  reports,
  scanning,
  packing,
  printing,
  exporting,
  imports,
}
