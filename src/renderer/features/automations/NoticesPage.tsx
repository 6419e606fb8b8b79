import './automations.css'
import { Button } from '@blueprintjs/core'
import { Notifications } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import { ExportListButton } from '../exporting/ExportButton'
import { SubjectLink, subjectPath } from './SubjectLink'

const AT_FIRST = 50
const AT_MOST = 1000

/** All that rules have told the user, in full. The bell has room for only a few. */
export default function NoticesPage(): ReactElement {
  const { t, dateTime } = useTranslator()
  const [limit, setLimit] = useState(AT_FIRST)
  const notices = useRead('automations.notices', { limit }, { keepPrevious: true }).data
  const title = t('notifications.kinds.automation.name')
  return (
    <Page
      title={title}
      scrolls
      actions={<ExportListButton list="automations.notices" input={{}} title={title} />}
    >
      {notices?.total === 0 && (
        <EmptyState
          icon={<Notifications />}
          title={t('automations.notices.empty')}
          hint={t('automations.notices.emptyHint')}
        />
      )}
      {notices?.rows.map((notice) => (
        <article key={notice.id} className="card rule-notice">
          <div className="row muted">
            <span className="grow">{notice.automation_name}</span>
            {subjectPath(notice) && (
              <SubjectLink subject={notice}>{t('automations.notices.open')}</SubjectLink>
            )}
            <span className="digits">{dateTime(notice.at)}</span>
          </div>
          <div className="kept-lines">{notice.words}</div>
        </article>
      ))}
      {notices && notices.total > limit && limit < AT_MOST && (
        <div>
          <Button
            text={t('automations.notices.older')}
            onClick={() => setLimit(Math.min(AT_MOST, limit * 4))}
          />
        </div>
      )}
    </Page>
  )
}
