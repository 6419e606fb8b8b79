import { Button, Switch } from '@blueprintjs/core'
import type { ScannerState } from '@shared/scanning/scan'
import type { Weight } from '@shared/scanning/weight'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'
import { Page, Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { AddScannerForm } from './AddScannerForm'
import { CommandSheet } from './CommandSheet'
import { ScanTrial } from './ScanTrial'
import { useWeights } from './use-scale'
import './scanning.css'

const TONES: Record<ScannerState, Tone> = {
  connecting: 'plain',
  connected: 'good',
  missing: 'bad',
  busy: 'bad',
  denied: 'bad',
}

function LiveWeight({ weight }: { weight: Weight | undefined }): ReactElement {
  const { t, quantity } = useTranslator()
  if (!weight) return <span className="muted">{t('scanning.noWeight')}</span>
  return (
    <span className="row">
      <b className="figure">{t('scanning.kilograms', { weight: quantity(weight.grams / 1000) })}</b>
      <span className="muted">{t(weight.is_stable ? 'scanning.stable' : 'scanning.moving')}</span>
    </span>
  )
}

function TagSetting(): ReactElement {
  const { t } = useTranslator()
  const settings = useRead('shop.settings', {}).data
  const update = useAction('shop.updateSettings')
  return (
    <Section title={t('scanning.tags')}>
      <Switch
        label={t('scanning.useSku')}
        checked={settings?.use_custom_id_for_barcode ?? true}
        onChange={(event) => update.run({ use_custom_id_for_barcode: event.target.checked })}
      />
      <p className="muted">{t('scanning.useSkuHint')}</p>
    </Section>
  )
}

function ScannerTable(): ReactElement | null {
  const { t } = useTranslator()
  const scanners = useRead('scanners.statuses', {}).data
  const remove = useAction('scanners.remove')
  const weights = useWeights()
  if (!scanners?.length) return null
  return (
    <table className="lines">
      <thead>
        <tr>
          <th>{t('scanning.kind')}</th>
          <th>{t('scanning.port')}</th>
          <th>{t('scanning.baudRate')}</th>
          <th colSpan={3}>{t('scanning.state')}</th>
        </tr>
      </thead>
      <tbody>
        {scanners.map(({ id, path, baud_rate, state, kind }) => (
          <tr key={id}>
            <td>{t(`scanning.kinds.${kind}`)}</td>
            <td>{path}</td>
            <td className="digits">{baud_rate}</td>
            <td>
              <Badge tone={TONES[state]}>{t(`scanning.states.${state}`)}</Badge>
            </td>
            <td>{kind === 'scale' && state === 'connected' && <LiveWeight weight={weights[id]} />}</td>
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
        <Section
          title={t('scanning.serial')}
          action={<ExportListButton isCompact list="scanners.list" input={{}} title={t('scanning.serial')} />}
        >
          <p className="muted">{t('scanning.serialHint')}</p>
          <ScannerTable />
          <AddScannerForm />
        </Section>
        <CommandSheet />
        <TagSetting />
      </div>
    </Page>
  )
}
