import { Import } from '@blueprintjs/icons'
import { describeFailure } from '@shared/failure-text'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Badge } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { ProgressLine } from '../../ui/ProgressLine'
import { GROUPS, groupOf, TONES, useIntake } from './intake'
import { WaybillCard } from './WaybillCard'

/** What became of the last drop, with what needs a person first. */
export function IntakeResults(): ReactElement {
  const translator = useTranslator()
  const { t, quantity } = translator
  const { rows, refusals, running } = useIntake()
  const rowsOf = Object.groupBy(rows, (row) => groupOf(row.outcome))
  return (
    <>
      {running && <ProgressLine progress={running.progress} onCancel={() => running.controller.abort()} />}
      {refusals.map(({ key, file_name, failure }) => (
        <div className="notice tone-bad" role="alert" key={key}>
          <b>{file_name}</b>
          {describeFailure(failure, translator)
            .map(({ text }) => text)
            .join(' ')}
        </div>
      ))}
      {rows.length === 0 && !running && (
        <div className="waybill-drop">
          <EmptyState icon={<Import />} title={t('waybills.drop.title')} hint={t('waybills.drop.hint')} />
        </div>
      )}
      {rows.length > 0 && (
        <div className="row waybill-summary" role="status">
          {GROUPS.map((group) => (
            <Badge key={group} tone={rowsOf[group] ? TONES[group] : 'plain'}>
              {`${t(`waybills.groups.${group}`)}: ${quantity(rowsOf[group]?.length ?? 0)}`}
            </Badge>
          ))}
        </div>
      )}
      {GROUPS.toReversed().map(
        (group) =>
          rowsOf[group] && (
            <Section key={group} title={t(`waybills.groups.${group}`)}>
              <ul className="waybill-cards">
                {rowsOf[group].map((row) => (
                  <WaybillCard key={row.key} row={row} />
                ))}
              </ul>
            </Section>
          ),
      )}
    </>
  )
}
