import { Button } from '@blueprintjs/core'
import { kindTitle } from '@shared/import-kinds'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'

/** The files whose columns were mapped by hand, and are known by their headings since. */
export function SavedMappings(): ReactElement | null {
  const { t } = useTranslator()
  const mappings = useRead('mappings.list', {}).data ?? []
  const forgetting = useAction('mappings.forget')
  if (mappings.length === 0) return null
  return (
    <Section
      title={t('importLog.mappings.title')}
      action={
        <ExportListButton isCompact list="mappings.list" input={{}} title={t('importLog.mappings.title')} />
      }
    >
      <table className="lines import-records">
        <tbody>
          {mappings.map(({ id, kind, file_name, headings }) => (
            <tr key={id}>
              <td>{t(kindTitle(kind))}</td>
              <td className="import-name ellipsis">
                {file_name} <span className="muted">{headings.join(' · ')}</span>
              </td>
              <td className="figure">
                <Button
                  size="small"
                  variant="minimal"
                  text={t('importLog.mappings.forget')}
                  onClick={() => forgetting.run({ id })}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  )
}
