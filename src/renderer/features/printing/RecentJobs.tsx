import type { JobView } from '@core/printing/jobs'
import { MISSING_VALUE } from '@shared/display'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { DocumentNumber } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { ExportListButton } from '../exporting/ExportButton'
import { JobStateBadge } from './JobStateBadge'
import { QueueButton } from './QueueButton'

const COLUMNS = ['time', 'document', 'order', 'printer', 'state'] as const

function JobRow({ job }: { job: JobView }): ReactElement {
  const { t, dateTime } = useTranslator()
  return (
    <tr>
      <td className="digits">{dateTime(job.changed_at)}</td>
      <td>{t(`printing.templates.${job.template}`)}</td>
      <td>{job.display_id ? <DocumentNumber number={job.display_id} /> : MISSING_VALUE}</td>
      <td>{job.printer_name ?? MISSING_VALUE}</td>
      <td>
        <JobStateBadge job={job} />
      </td>
    </tr>
  )
}

export function RecentJobs(): ReactElement | null {
  const { t } = useTranslator()
  const jobs = useRead('printing.recentJobs', {}).data
  if (!jobs?.length) return null
  return (
    <Section
      title={t('printing.settings.recent')}
      action={
        <span className="row">
          <ExportListButton
            isCompact
            list="printing.recentJobs"
            input={{}}
            title={t('printing.settings.recent')}
          />
          <QueueButton />
        </span>
      }
    >
      <table className="lines print-jobs">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`printing.settings.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {jobs.map((job) => (
            <JobRow key={job.id} job={job} />
          ))}
        </tbody>
      </table>
    </Section>
  )
}
