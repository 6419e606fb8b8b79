import { Button } from '@blueprintjs/core'
import type { GoodsView } from '@core/goods/views'
import type { MessageKey } from '@shared/locales'
import { type ReactElement, useState } from 'react'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { useShortcut } from '../../ui/use-shortcut'
import { CountDialog } from '../goods/CountDialog'
import { countsOf } from '../goods/count-lines'
import type { GoodsScreen } from '../goods/screen'
import { BalanceCard } from './parts'

interface Returnable {
  /** The status in which its goods may come back, and the one in which the rest is gone for good. */
  away: number
  closed: number
  texts: `outgoing.${'factory' | 'consignment' | 'defect'}`
  action: MessageKey
  countTitle: MessageKey
}

function TakeBack({ goods, texts, action, countTitle }: Returnable & { goods: GoodsView }): ReactElement {
  const { t } = useTranslator()
  const [isOpen, setIsOpen] = useState(false)
  useShortcut('F4', () => setIsOpen(true))
  return (
    <>
      <Button text={t(action)} title="F4" onClick={() => setIsOpen(true)} />
      {isOpen && (
        <CountDialog
          goods={goods}
          title={t(action)}
          countTitle={t(countTitle)}
          saveText={t('outgoing.restock')}
          finalText={t(`${texts}.final`)}
          onSave={({ lines, isFinal, ...named }) =>
            call('outgoing.takeBack', { ...named, lines: countsOf(lines), is_final: isFinal })
          }
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  )
}

/** The button and the card of a kind whose goods may come back. */
export function returnableParts(kind: Returnable): Pick<GoodsScreen, 'Actions' | 'Aside'> {
  return {
    Actions: ({ goods }) => goods.status === kind.away && goods.done < goods.quantity && <TakeBack {...kind} goods={goods} />,
    Aside({ goods }) {
      const { t } = useTranslator()
      if (goods.status !== kind.away && goods.status !== kind.closed) return null
      return <BalanceCard goods={goods} title={t(`${kind.texts}.${goods.status === kind.away ? 'held' : 'kept'}`)} />
    },
  }
}
