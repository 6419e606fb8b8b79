import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Page } from '../../ui/Page'
import { People } from './People'
import { Shifts } from './Shifts'

export default function StaffPage(): ReactElement {
  return (
    <Page title={useTranslator().t('staff.title')} scrolls>
      <div className="card-columns">
        <People />
        <Shifts />
      </div>
    </Page>
  )
}
