import { BanCircle, Cross, Duplicate, Help, Person, Plus, Time, WarningSign } from '@blueprintjs/icons'
import type { Goods } from '@core/packing/views'
import { failureText } from '@shared/failure-text'
import { Route } from '@shared/routes'
import type { Translator } from '@shared/translator'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { formatDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import { ProductImage } from '../../ui/labels'
import { isFull } from './bench'
import { benchActions, useBench } from './bench-store'
import { KeyButton } from './KeyButton'
import { goodsScanned, parcelToUnpack, type Refused } from './verdict'

const ICONS: Record<Refused['kind'], typeof Cross> = {
  wrong_piece: Cross,
  surplus: Plus,
  expired: Time,
  claimed: Person,
  awaits_count: Time,
  no_order: Help,
  unknown: Help,
  ambiguous: Help,
  cancelled: BanCircle,
  closed: BanCircle,
  no_goods: BanCircle,
  already_packed: Duplicate,
  needs_unpacking: WarningSign,
  label_void: BanCircle,
  label_old: BanCircle,
  no_waybill: Time,
  at_partner: BanCircle,
  changed: WarningSign,
  failed: WarningSign,
}

function explain(verdict: Refused, translator: Translator): string {
  const { t } = translator
  switch (verdict.kind) {
    case 'wrong_piece':
    case 'no_order':
      return t(`packing.advice.${verdict.kind}`)
    case 'surplus':
      return t('packing.advice.surplus', { quantity: verdict.line.quantity })
    case 'expired':
      return t('packing.advice.expired', { day: formatDay(verdict.expiry) })
    case 'unknown':
      return t('packing.advice.unknown', { code: verdict.code })
    case 'ambiguous': {
      const numbers = verdict.orders.map((order) => order.display_id).join(', ')
      return t('packing.advice.ambiguous', { code: verdict.code, numbers })
    }
    case 'failed':
      return failureText(verdict.failure, translator)
    default: {
      const { display_id: order, status, needs_unpacking, holder } = verdict.order
      const isSealed = verdict.kind === 'cancelled' && needs_unpacking
      return t(`packing.advice.${isSealed ? 'cancelledParcel' : verdict.kind}`, {
        order,
        status,
        name: holder?.name,
      })
    }
  }
}

function GoodsCard({
  goods,
  caption,
  isWanted,
}: {
  goods: Goods
  caption: string
  isWanted?: boolean
}): ReactElement {
  return (
    <figure className={isWanted ? 'pack-goods is-wanted' : 'pack-goods'} aria-label={caption}>
      <ProductImage imageId={goods.image_id} size={isWanted ? 220 : 120} />
      <figcaption>
        <small>{caption}</small>
        <span className="pack-name">{goods.name}</span>
        <strong>{goods.variation_name}</strong>
        <small className="digits">{goods.code}</small>
      </figcaption>
    </figure>
  )
}

interface RefusalPaneProps {
  verdict: Refused
  /** Absent for a user who may not correct stock. */
  onCount?(taskId: string): void
}

/** Covers the pane until the packer scans again or presses a key. */
export function RefusalPane({ verdict, onCount }: RefusalPaneProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const navigate = useNavigate()
  // A full parcel is still open only if saving it failed.
  const retries = useBench((bench) => isFull(bench.parcel))
  const Icon = ICONS[verdict.kind]
  const scanned = goodsScanned(verdict)
  const packed = verdict.kind === 'already_packed' && verdict.order.last_packed
  const taskId = verdict.kind === 'awaits_count' && verdict.order.count_task_id
  return (
    <section className="pack-pane pack-message is-refused" role="alert">
      <h2>
        <Icon size={64} />
        {t(`packing.refused.${verdict.kind}`)}
      </h2>
      <p>{explain(verdict, translator)}</p>
      {packed && (
        <p>
          {t('packing.packedBy', { name: packed.user_name ?? t('common.userNotExisting'), at: packed.at })}
        </p>
      )}
      {scanned && (
        <div className="pack-compare">
          <GoodsCard goods={scanned} caption={t('packing.youScanned')} />
          {'wanted' in verdict && <GoodsCard goods={verdict.wanted} caption={t('packing.wanted')} isWanted />}
        </div>
      )}
      <div className="row">
        {verdict.kind === 'claimed' && (
          <KeyButton shortcut="F7" text={t('packing.batch.takeOver')} onPress={benchActions.takeOver} />
        )}
        {taskId && onCount && (
          <KeyButton shortcut="F7" text={t('packing.count.title')} onPress={() => onCount(taskId)} />
        )}
        {verdict.kind === 'no_waybill' && (
          <KeyButton
            shortcut="F7"
            text={t('packing.keys.openWaybills')}
            onPress={() => navigate(Route.Waybills)}
          />
        )}
        {verdict.kind === 'label_void' && (
          <KeyButton
            command="unpacked"
            shortcut="F7"
            text={t('packing.keys.labelDiscarded')}
            onPress={benchActions.discardLabel}
          />
        )}
        {parcelToUnpack(verdict) && (
          <KeyButton
            shortcut="F7"
            command="unpacked"
            text={t('packing.keys.unpacked')}
            onPress={benchActions.confirmUnpacked}
          />
        )}
        <KeyButton
          shortcut="Escape"
          command="clear"
          text={t(retries ? 'common.retry' : 'packing.keys.dismiss')}
          onPress={benchActions.dismiss}
        />
      </div>
    </section>
  )
}
