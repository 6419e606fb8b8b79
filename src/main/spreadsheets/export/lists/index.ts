import type { z } from 'zod'
import type { CoreApi } from '../../../host/entries'
import { adSpendList } from './ads'
import { AUTOMATION_LISTS } from './automations'
import { BANKING_LISTS } from './banking'
import { bookingList } from './bookings'
import { CALL_LISTS } from './calls'
import { CATALOGUE_SETUP_LISTS } from './catalogue-setup'
import { channelLists } from './channels'
import { COMBO_LIST } from './combos'
import { CONNECTION_LISTS } from './connections'
import { CRM_LISTS } from './crm'
import { DEVICE_LISTS } from './devices'
import { fulfilmentList } from './fulfilment'
import { GOODS_LISTS } from './goods'
import { importHistory } from './imports'
import { inboxList } from './inbox'
import { INTEGRATION_LISTS } from './integrations'
import { INVOICE_LISTS } from './invoices'
import { listings } from './listings'
import { MESSAGE_LISTS } from './messages'
import { MONEY_LISTS } from './money'
import { MONEY_SETUP_LISTS } from './money-setup'
import { PARCEL_LISTS } from './parcels'
import { paymentLinkList } from './payment-links'
import {
  couponCodeList,
  definedPackageList,
  promotedOrderList,
  promotionList,
  soldPackageList,
} from './promotions'
import { RECONCILIATION_LISTS } from './reconciliation'
import { REWARD_LISTS } from './rewards'
import { SAVED_REPORT_LISTS } from './saved-reports'
import { SELLING_LISTS } from './selling'
import { SELLING_SETUP_LISTS } from './selling-setup'
import { SHOP_CARE_LISTS } from './shop-care'
import { STAFF_LISTS } from './staff'
import { STATION_LISTS } from './stations'
import { systemLogList } from './system-log'
import { TEAM_LISTS } from './teams'
import { warrantyList } from './warranties'

/** The lists that `exports.list` and `sampan export` can save. */
export const EXPORTED_LISTS = [
  ...SELLING_LISTS,
  ...GOODS_LISTS,
  adSpendList,
  inboxList,
  fulfilmentList,
  warrantyList,
  promotionList,
  promotedOrderList,
  couponCodeList,
  soldPackageList,
  definedPackageList,
  ...CRM_LISTS,
  bookingList,
  importHistory,
  systemLogList,
  ...REWARD_LISTS,
  ...CALL_LISTS,
  ...RECONCILIATION_LISTS,
  ...BANKING_LISTS,
  ...MONEY_LISTS,
  ...INVOICE_LISTS,
  ...INTEGRATION_LISTS,
  ...CONNECTION_LISTS,
  paymentLinkList,
  ...AUTOMATION_LISTS,
  ...MESSAGE_LISTS,
  COMBO_LIST,
  listings,
  ...channelLists,
  ...CATALOGUE_SETUP_LISTS,
  ...SELLING_SETUP_LISTS,
  ...MONEY_SETUP_LISTS,
  ...STAFF_LISTS,
  ...TEAM_LISTS,
  ...DEVICE_LISTS,
  ...PARCEL_LISTS,
  ...SAVED_REPORT_LISTS,
  ...STATION_LISTS,
  ...SHOP_CARE_LISTS,
]

type FilterOf<List> = List extends { filter: infer Filter extends z.ZodType }
  ? z.input<Filter>
  : List extends { query: infer Name extends keyof CoreApi }
    ? Omit<CoreApi[Name]['input'], 'offset' | 'limit'>
    : never

/** What each list's export is asked with. */
export type ListFilters = { [List in (typeof EXPORTED_LISTS)[number] as List['query']]: FilterOf<List> }
export type ExportedList = keyof ListFilters
