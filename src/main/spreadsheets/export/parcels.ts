import { describeHandover } from '@core/handover/describe'
import { type OverdueFilter, overdueParcels } from '@core/returns/overdue'
import { sum } from '@shared/arithmetic'
import type { z } from 'zod'
import type { Sheet } from '../write/sheet'
import type { ExportContext } from './control-totals'

export async function handoverSheets(id: string, { db, translator }: ExportContext): Promise<Sheet[]> {
  const { t } = translator
  const { parcels, totals, ...handover } = await describeHandover(db, id)
  const driver = [handover.driver_name, handover.driver_phone].filter(Boolean).join(' ')
  const heading = [
    `${t('handover.sheet')} ${handover.display_id}`,
    handover.carrier_name,
    t(`handover.statuses.${handover.status}`),
  ]
  return [
    {
      name: t('handover.sheet'),
      caption: [heading, [translator.dateTime(handover.handed_at ?? handover.at), driver, handover.note]].map(
        (parts) => parts.filter(Boolean).join(' · '),
      ),
      columns: [
        { title: t('handover.order'), type: 'code' },
        { title: t('handover.outsideId'), type: 'code', width: 20 },
        { title: t('handover.tracking'), type: 'code', width: 24 },
        { title: t('handover.buyer'), type: 'text', width: 30 },
        { title: t('handover.boxes'), type: 'number' },
        { title: t('handover.grams'), type: 'number' },
        { title: t('handover.cod'), type: 'money' },
      ],
      rowCount: parcels.length,
      batches: () => [
        parcels.map((parcel) => [
          parcel.display_id,
          parcel.custom_id,
          parcel.trackings.join(', '),
          parcel.bill_full_name,
          parcel.boxes,
          parcel.weight_grams,
          parcel.cod,
        ]),
      ],
      totals: [t('handover.total'), null, null, null, totals.boxes, totals.weight_grams, totals.cod],
    },
  ]
}

export async function overdueSheets(
  filter: z.output<typeof OverdueFilter>,
  { db, translator: { t }, now }: ExportContext,
): Promise<Sheet[]> {
  const parcels = await overdueParcels(db, filter, now)
  const worth = (parcel: (typeof parcels)[number]): number => parcel.total_price - parcel.discount
  return [
    {
      name: t('receiving.overdue.title'),
      columns: [
        { title: t('carriers.carrier'), type: 'text', width: 22 },
        { title: t('handover.tracking'), type: 'code', width: 24 },
        { title: t('handover.order'), type: 'code' },
        { title: t('handover.buyer'), type: 'text', width: 30 },
        { title: t('receiving.overdue.since'), type: 'dateTime' },
        { title: t('receiving.overdue.days'), type: 'number' },
        { title: t('receiving.overdue.value'), type: 'money' },
        { title: t('receiving.overdue.claimed'), type: 'money' },
      ],
      rowCount: parcels.length,
      batches: () => [
        parcels.map((parcel) => [
          parcel.carrier_name,
          parcel.tracking,
          parcel.display_id,
          parcel.bill_full_name,
          parcel.since,
          parcel.days,
          worth(parcel),
          parcel.claimed,
        ]),
      ],
      totals: [
        t('handover.total'),
        null,
        null,
        null,
        null,
        null,
        sum(parcels, worth),
        sum(parcels, (parcel) => parcel.claimed ?? 0),
      ],
    },
  ]
}
