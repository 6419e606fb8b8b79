import { bookingStatusText, bookingWarning, carrierOf } from '@shared/carriers/booking-texts'
import { Can } from '@shared/permissions'
import { listExport } from './list-export'

export const bookingList = listExport({
  query: 'bookings.page',
  kind: 'bookings',
  title: 'bookings.title',
  needs: Can.ExportOrders,
  columns({ translator }) {
    const { t } = translator
    return [
      { title: t('bookings.columns.order'), type: 'code', of: (row) => row.display_id },
      { title: t('bookings.columns.at'), type: 'dateTime', of: (row) => row.at },
      { title: t('bookings.columns.buyer'), type: 'text', of: (row) => row.bill_full_name },
      { title: t('bookings.columns.carrier'), type: 'text', of: carrierOf },
      { title: t('bookings.columns.tracking'), type: 'code', of: (row) => row.tracking },
      { title: t('bookings.columns.status'), type: 'text', of: (row) => bookingStatusText(row, translator) },
      { title: t('bookings.columns.cod'), type: 'money', of: (row) => row.cod },
      { title: t('bookings.columns.fee'), type: 'money', of: (row) => row.fee },
      {
        title: t('bookings.columns.note'),
        type: 'text',
        width: 60,
        of: (row) => bookingWarning(row, translator),
      },
    ]
  },
})
