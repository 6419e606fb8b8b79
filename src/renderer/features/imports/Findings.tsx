import type { Finding } from '@main/spreadsheets/import/protocol'
import type { ImportReport } from '@main/spreadsheets/import/report'
import { messageText } from '@shared/failure-text'
import { withFileNamed } from '@shared/import-wording'
import type { Translator } from '@shared/translator'
import type { ReactElement, ReactNode } from 'react'
import { useTranslator } from '../../app/translator'
import { FormError } from '../../ui/form'
import { Section } from '../../ui/Page'

const SHOWN = 200

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path
}

function placeOf({ file, row }: Finding, namesFile: boolean, { t }: Translator): string {
  if (row === null) return namesFile ? fileName(file) : ''
  return namesFile ? t('imports.place', { file: fileName(file), row }) : t('imports.row', { row })
}

function reasonOf({ column, message }: Finding, translator: Translator): string {
  const reason = messageText(withFileNamed(message, fileName), translator)
  return column ? translator.t('imports.inColumn', { column, reason }) : reason
}

/** What keeps whole files from being read. */
export function Problems({ problems }: { problems: Finding[] }): ReactElement[] {
  const translator = useTranslator()
  const texts = problems.map(
    (problem) => `${placeOf(problem, true, translator)}: ${reasonOf(problem, translator)}`,
  )
  return [...new Set(texts)].map((text) => <FormError key={text} message={text} />)
}

interface ListProps {
  title: string
  findings: Finding[]
  total: number
  namesFiles: boolean
  className?: string
}

function FindingList({ title, findings, total, namesFiles, className }: ListProps): ReactElement | null {
  const translator = useTranslator()
  if (total === 0) return null
  const rows = findings.slice(0, SHOWN).map((finding, key) => ({ ...finding, key }))
  return (
    <Section title={title}>
      <div className="import-findings">
        <table className="lines">
          <tbody>
            {rows.map((finding) => (
              <tr key={finding.key}>
                <td className="muted">{placeOf(finding, namesFiles, translator)}</td>
                <td className={className}>{reasonOf(finding, translator)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {total > rows.length && (
          <p className="muted">{translator.t('imports.andMore', { count: total - rows.length })}</p>
        )}
      </div>
    </Section>
  )
}

/** Bad rows, then whatever it is given, then warnings. */
export function FindingLists(props: {
  report: ImportReport
  namesFiles: boolean
  children?: ReactNode
}): ReactElement {
  const { t } = useTranslator()
  const { report, namesFiles, children } = props
  const { rejected, rejected_count, warnings } = report
  return (
    <>
      <FindingList
        title={t('imports.verdicts.rejected')}
        findings={rejected}
        total={rejected_count}
        namesFiles={namesFiles}
        className="text-bad"
      />
      {children}
      <FindingList
        title={t('imports.screen.warnings')}
        findings={warnings}
        total={warnings.length}
        namesFiles={namesFiles}
      />
    </>
  )
}
