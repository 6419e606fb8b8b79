import { Button, HTMLSelect } from '@blueprintjs/core'
import { Plus } from '@blueprintjs/icons'
import type { CarrierView } from '@core/carriers/directory'
import { unique } from '@shared/collections'
import { countryName } from '@shared/countries'
import { type ReactElement, useState } from 'react'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Page } from '../../../ui/Page'
import { ExportListButton } from '../../exporting/ExportButton'
import { useCarriers } from '../carrier'
import { CarrierCard } from './CarrierCard'
import { CarrierPanel } from './CarrierPanel'
import { CustomDialog } from './dialogs'

export default function CarriersPage(): ReactElement {
  const { t, language } = useTranslator()
  const own = useSession().shop.country_code
  const carriers = useCarriers().filter((carrier) => !carrier.is_removed)
  const [country, setCountry] = useState(own[0])
  const [openId, setOpenId] = useState<number>()
  const [isAdding, setIsAdding] = useState(false)

  const choice = (value: string): { value: string; label: string } => ({
    value,
    label: countryName(value, language),
  })
  const abroad = unique(carriers.flatMap((carrier) => carrier.country_code ?? []))
    .filter((code) => !own.includes(code))
    .map(choice)
    .sort((a, b) => a.label.localeCompare(b.label, language))
  const ofKind = (kind: CarrierView['kind']): CarrierView[] =>
    carriers.filter((one) => one.kind === kind && (one.country_code ?? country) === country)
  const card = (kind: CarrierView['kind'], hint?: string): ReactElement | null =>
    hint || ofKind(kind).length > 0 ? (
      <CarrierCard
        title={t(`carriers.groups.${kind}`)}
        hint={hint}
        carriers={ofKind(kind)}
        onOpen={setOpenId}
      />
    ) : null
  const opened = carriers.find((carrier) => carrier.partner_id === openId)
  const isUnlisted = carriers.length > 0 && ofKind('carrier').length === 0

  const actions = (
    <>
      <HTMLSelect
        aria-label={t('carriers.settings.country')}
        value={country}
        options={[...own.map(choice), ...abroad]}
        onChange={(event) => setCountry(event.target.value)}
      />
      <ExportListButton list="carriers.list" input={{ country }} title={t('carriers.title')} />
      <Button
        intent="primary"
        icon={<Plus />}
        text={t('carriers.settings.addCustom')}
        onClick={() => setIsAdding(true)}
      />
    </>
  )
  return (
    <Page title={t('carriers.title')} actions={actions} scrolls>
      <div className="card-columns">
        {card('carrier', t(isUnlisted ? 'carriers.settings.noneInCountry' : 'carriers.settings.hint'))}
        <div>
          {card('custom', t('carriers.settings.customHint'))}
          {card('fulfilment')}
          {card('marketplace')}
        </div>
      </div>
      {opened && (
        <CarrierPanel key={opened.partner_id} carrier={opened} onClose={() => setOpenId(undefined)} />
      )}
      {isAdding && <CustomDialog onClose={() => setIsAdding(false)} />}
    </Page>
  )
}
