import { TickCircle } from '@blueprintjs/icons'
import type { PickLine } from '@core/packing/pick'
import { sum } from '@shared/arithmetic'
import { fromMilli, toMilli } from '@shared/quantity'
import type { Scan } from '@shared/scanning/scan'
import { type ReactElement, useState } from 'react'
import { create } from 'zustand'
import { call, useRead } from '../../app/api'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { ProductImage } from '../../ui/labels'
import { showFailure, showSuccess } from '../../ui/toasts'
import { LotsToPick } from '../lots/LotsToPick'
import { useScan } from '../scanning/use-scan'
import { benchActions } from './bench-store'
import { CodeEntry } from './EntryBar'
import { KeyButton } from './KeyButton'
import { playSound } from './sounds'
import { keepInView, useCursor } from './use-cursor'

/** How much of each line is in the trolley. It only guides the walk: the bench checks every piece again. */
const usePicked = create<Record<string, number>>(() => ({}))

export function forgetPicked(): void {
  usePicked.setState({}, true)
}

/** The orders that the pieces found do not stretch to. The oldest are served first. */
function ordersLeftShort(line: PickLine, found: number): string[] {
  let left = toMilli(found)
  return line.orders.flatMap(({ order_id, quantity }) => {
    if (toMilli(quantity) > left) return order_id
    left -= toMilli(quantity)
    return []
  })
}

/** A packer's batch in shelf order. Scanning an order leaves it for the bench. */
export function PickPane({ packerId, onClose }: { packerId: string; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const today = useToday()
  const { lines = [], order_ids = [] } = useRead('packing.pickList', { packer_id: packerId }).data ?? {}
  const picked = usePicked()
  const [refused, setRefused] = useState<'wrong_piece' | 'surplus' | 'expired' | 'unknown'>()
  const idOf = (line: PickLine): string => packerId + line.variation_id + line.warehouse_id
  const pickedOf = (line: PickLine): number => Math.min(line.quantity, usePicked.getState()[idOf(line)] ?? 0)
  const isDone = (line: PickLine): boolean => pickedOf(line) === line.quantity
  const cursor = useCursor(
    lines,
    idOf,
    Math.max(
      0,
      lines.findIndex((line) => !isDone(line)),
    ),
  )
  const total = (of: (line: PickLine) => number): number => fromMilli(sum(lines, (line) => toMilli(of(line))))
  const hasManyWarehouses = lines.some((line) => line.warehouse_id !== lines[0]?.warehouse_id)

  function pick(line: PickLine, quantity: number): void {
    usePicked.setState({ [idOf(line)]: quantity })
    setRefused(undefined)
    const next = lines.slice(lines.indexOf(line)).find((one) => !isDone(one))
    cursor.select(next ?? line)
  }

  function refuse(kind: NonNullable<typeof refused>): void {
    setRefused(kind)
    playSound(kind)
  }

  async function take(scan: Pick<Scan, 'readings'> & { is_typed?: boolean }): Promise<void> {
    const { orders, goods, gs1, quantity } = await call('packing.lookup', scan)
    const named = lines.filter((line) => goods.some((one) => one.variation_id === line.variation_id))
    const line = named.find((one) => !isDone(one))
    if (named.length === 0 && orders.length > 0) {
      onClose()
      return scan.is_typed ? benchActions.type(scan.readings[0]) : benchActions.scan(scan as Scan)
    }
    if (goods.length === 0) return refuse('unknown')
    if (!line) return refuse(named.length > 0 ? 'surplus' : 'wrong_piece')
    if (gs1?.expiry && gs1.expiry < today) return refuse('expired')
    pick(line, fromMilli(toMilli(pickedOf(line)) + toMilli(quantity)))
    playSound('accepted')
  }

  async function parkShort(line: PickLine): Promise<void> {
    const short = ordersLeftShort(line, pickedOf(line))
    const { variation_id } = line
    await call('packing.park', { order_ids: short, variation_id, reason: 'empty_shelf', packer_id: packerId })
    showSuccess(t('packing.pick.parked', { count: short.length }))
  }

  async function print(): Promise<void> {
    const { has_printer } = await call('printing.print', { template: 'pick_list', order_ids })
    if (has_printer) showSuccess(t('packing.pick.printing'))
  }

  useScan((_code, scan) => take(scan))
  const { selected } = cursor
  const toggle = (line: PickLine): void => pick(line, isDone(line) ? 0 : line.quantity)
  return (
    <>
      <section className="pack-pane pack-parcel pack-pick" aria-label={t('packing.pick.title')}>
        <header>
          <div className="grow">
            <div className="pack-number">{t('packing.pick.title')}</div>
            <div className="pack-buyer">
              {order_ids.length > 0
                ? t('packing.pick.hint', { count: order_ids.length })
                : t('packing.pick.empty')}
            </div>
          </div>
          <div className="pack-count figure" role="status">
            {t('packing.progress', { packed: total(pickedOf), wanted: total((line) => line.quantity) })}
          </div>
        </header>
        {refused && (
          <div className="pack-alarm" role="alert">
            {t(`packing.refused.${refused}`)}
          </div>
        )}
        <ul className="pack-lines">
          {lines.map((line) => (
            <li key={idOf(line)} ref={line === selected ? keepInView : undefined}>
              <button
                type="button"
                className={isDone(line) ? 'pack-line is-done' : 'pack-line'}
                aria-current={line === selected}
                tabIndex={-1}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => toggle(line)}
              >
                <span className="pack-shelf">{line.shelf ?? <small>{t('packing.shelf.none')}</small>}</span>
                <ProductImage imageId={line.image_id} size={68} />
                <span className="grow">
                  <span className="pack-name">{line.name}</span>
                  {line.variation_name && <strong>{line.variation_name}</strong>}
                  <small>{hasManyWarehouses ? `${line.code} · ${line.warehouse_name}` : line.code}</small>
                  <LotsToPick lots={line.lots} />
                </span>
                {isDone(line) && <TickCircle size={44} aria-label={t('packing.lineDone')} />}
                <span className="pack-count figure">
                  {t('packing.progress', {
                    packed: Math.min(line.quantity, picked[idOf(line)] ?? 0),
                    wanted: line.quantity,
                  })}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <div className="pack-entry">
        <CodeEntry
          onMove={cursor.move}
          onChoose={() => selected && toggle(selected)}
          onType={(code) => take({ readings: [code], is_typed: true }).catch(showFailure)}
        />
        <KeyButton
          shortcut="F4"
          command="park"
          text={t('packing.parkReasons.empty_shelf')}
          disabled={!selected || isDone(selected)}
          onPress={() => selected && parkShort(selected).catch(showFailure)}
        />
        <KeyButton
          shortcut="F6"
          text={t('packing.pick.print')}
          disabled={lines.length === 0}
          onPress={() => print().catch(showFailure)}
        />
        <KeyButton
          shortcut="Escape"
          command="clear"
          text={t(refused ? 'packing.keys.dismiss' : 'packing.pick.close')}
          onPress={refused ? () => setRefused(undefined) : onClose}
        />
      </div>
    </>
  )
}
