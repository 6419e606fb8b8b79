import type { Carried } from '@core/handover/rules'
import type { ScanOutcome, ScanResult } from '@core/handover/scan'
import type { Scan } from '@shared/scanning/scan'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { type Alarm, createStation, lookUp, notUnderstood, type Sound, type Step } from './station'

interface Desk {
  alarm?: Alarm
  /** The last scan, and when it was made. */
  last?: ScanResult & { handover_id: string; at: number }
}

const SOUNDS: Record<ScanOutcome, Sound> = {
  accepted: 'accepted',
  recounted: 'accepted',
  added: 'counting',
  waybill_unprinted: 'label_old',
  repeated: 'surplus',
  elsewhere: 'already_packed',
  already_left: 'already_packed',
  other_carrier: 'wrong_piece',
  collected: 'wrong_piece',
  cancelled: 'cancelled',
  not_packed: 'cancelled',
  label_void: 'label_void',
  waybill_cancelled: 'label_void',
  label_old: 'label_void',
  label_unsure: 'unknown',
  needs_waybill: 'unknown',
  unknown: 'unknown',
  ambiguous: 'ambiguous',
}

const { useStation, step } = createStation<Desk>({})
export const useDesk = useStation

async function scanOnto(handover_id: string, code: string, is_typed: boolean): Promise<Step<Desk>> {
  const { t } = useTranslator.getState()
  const result = await call('handovers.scan', { handover_id, code, is_typed })
  const { outcome, order, box = 0, boxes = 0 } = result
  const last = { ...result, handover_id, at: Date.now() }
  if (outcome === 'accepted' || outcome === 'recounted' || outcome === 'added')
    return { last, sound: box < boxes ? 'counting' : SOUNDS[outcome] }
  const advice = t(`handover.advice.${outcome}`, {
    ...result,
    order: order?.display_id,
    status: order?.status,
  })
  return { last, alarm: { title: t(`handover.refused.${outcome}`), advice }, sound: SOUNDS[outcome] }
}

export const deskActions = {
  /** A handover's sheet opens it. With none open, a packed parcel starts its carrier's and is its first box. */
  scan: (entry: Scan | string, openId: string | undefined, open: (id: string) => void): Promise<void> =>
    step(async () => {
      const { code, orders } = await lookUp(entry)
      if (orders.length === 0) {
        const sheet = await call('handovers.find', { number: code })
        if (!sheet) return { last: undefined, ...notUnderstood('unknown', code) }
        open(sheet.id)
        return { last: undefined, sound: 'opened' }
      }
      const is_typed = typeof entry === 'string'
      if (openId) return scanOnto(openId, code, is_typed)
      const { id, is_packed, ...carrier } = await call('handovers.forCode', { code })
      if (id && !is_packed) {
        open(id)
        return { last: undefined, sound: 'opened' }
      }
      if (!is_packed) {
        const { t } = useTranslator.getState()
        const advice = t('handover.advice.not_packed', {
          order: orders[0]?.display_id,
          status: orders[0]?.status,
        })
        return { alarm: { title: t('handover.refused.not_waiting'), advice }, sound: 'cancelled' }
      }
      const started = await call('handovers.open', carrier)
      open(started.id)
      return scanOnto(started.id, code, is_typed)
    }),

  start: ({ partner_id, carrier_name }: Carried, open: (id: string) => void): Promise<void> =>
    step(async () => {
      open((await call('handovers.open', { partner_id, carrier_name })).id)
      return { last: undefined, sound: 'opened' }
    }),

  /** Any other change to the open handover. */
  run: (change: () => Promise<unknown>, sound: Sound = 'opened'): Promise<void> =>
    step(async () => {
      await change()
      return { last: undefined, sound }
    }),

  dismiss: (): Promise<void> => step(() => ({ last: undefined })),
}
