import { Button } from '@blueprintjs/core'
import type { ScannerState } from '@shared/scanning/scan'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'
import { Page, Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { AddScannerForm } from './AddScannerForm'
import { ScanTrial } from './ScanTrial'
import './scanning.css'

const TONES: Record<ScannerState, Tone> = {
  connecting: 'plain',
  connected: 'good',
  missing: 'bad',
  busy: 'bad',
  denied: 'bad',
}

function ScannerTable(): ReactElement | null {
  const { t } = useTranslator()
  const scanners = useRead('scanners.statuses', {}).data
  const remove = useAction('scanners.remove')
  if (!scanners?.length) return null
  return (
    <table className="lines">
      <thead>
        <tr>
          <th>{t('scanning.port')}</th>
          <th>{t('scanning.baudRate')}</th>
          <th colSpan={2}>{t('scanning.state')}</th>
        </tr>
      </thead>
      <tbody>
        {scanners.map(({ id, path, baud_rate, state }) => (
          <tr key={id}>
            <td>{path}</td>
            <td className="digits">{baud_rate}</td>
            <td>
              <Badge tone={TONES[state]}>{t(`scanning.states.${state}`)}</Badge>
            </td>
            <td className="figure">
              <Button
                variant="minimal"
                text={t('common.remove')}
                onClick={() => remove.run({ scanner_id: id })}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export default function ScannersPage(): ReactElement {
  const { t } = useTranslator()
  return (
    <Page title={t('common.nav.scanners')} scrolls>
      <div className="scanners">
        <Section title={t('scanning.try')}>
          <p className="muted">{t('scanning.keyboardHint')}</p>
          <ScanTrial />
        </Section>
        <Section title={t('scanning.serial')}>
          <p className="muted">{t('scanning.serialHint')}</p>
          <ScannerTable />
          <AddScannerForm />
        </Section>
      </div>
    </Page>
  )
}
