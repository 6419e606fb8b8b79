import { InputGroup, Spinner } from '@blueprintjs/core'
import { Search } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { type DocumentKind, ORDER_TEMPLATES } from '@shared/printing'
import { type ReactElement, useState } from 'react'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { FilterBar } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { useScan } from '../scanning/use-scan'
import { Pager } from './Pager'
import { PaperPicture } from './PaperPicture'
import type { DraftPreviewState } from './use-draft-preview'

function OrderChoice({ onChoose }: { onChoose(id: string | undefined): void }): ReactElement {
  const { t } = useTranslator()
  const [typed, setTyped] = useState('')
  const resolve = useAction('orders.resolve')

  async function show(reference: string): Promise<void> {
    setTyped(reference)
    onChoose(reference ? (await resolve.run({ references: [reference] }))?.[0]?.id : undefined)
  }

  useScan(show)
  return (
    <InputGroup
      fill
      leftIcon={<Search />}
      maxLength={100}
      aria-label={t('templates.editor.orderLabel')}
      placeholder={t('templates.editor.order')}
      value={typed}
      onValueChange={(text) => (text === '' ? show(text) : setTyped(text))}
      onKeyDown={(event) => event.key === 'Enter' && show(typed.trim())}
    />
  )
}

export function DraftPreview({
  template,
  preview,
}: {
  template: DocumentKind
  preview: DraftPreviewState
}): ReactElement {
  const { t } = useTranslator()
  const { picture, problem } = preview
  const takesOrder = useMay(Can.ManageOrders) && ORDER_TEMPLATES.some((kind) => kind === template)
  return (
    <div className="template-preview">
      <FilterBar>
        {takesOrder ? (
          <OrderChoice onChoose={preview.showOrder} />
        ) : (
          <span className="muted">{t('templates.editor.sample')}</span>
        )}
      </FilterBar>
      <div className={`paper-desk ${problem ? 'is-outdated' : ''}`}>
        {picture && <PaperPicture picture={picture} alt={t('templates.editor.picture')} />}
        {!picture && !problem && <Spinner size={28} aria-label={t('printing.drawing')} />}
      </div>
      <div className="row paper-pagers">
        <Pager of="pages" index={preview.page} count={picture?.page_count ?? 0} onTurn={preview.turnTo} />
      </div>
    </div>
  )
}
