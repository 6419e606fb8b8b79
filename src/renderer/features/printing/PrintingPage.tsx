import { Button, FormGroup, HTMLSelect } from '@blueprintjs/core'
import { Plus, Print } from '@blueprintjs/icons'
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/printing'
import { Fragment, type ReactElement, useId, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Page, Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { PrintingTabs } from '../templates/PrintingTabs'
import { PrinterCard } from './PrinterCard'
import { PrinterDialog } from './PrinterDialog'
import type { ListedPrinter } from './printer-form'
import { RecentJobs } from './RecentJobs'
import { TestOutcome } from './TestOutcome'
import './printing.css'

function RouteChoice({
  template,
  printers,
}: {
  template: DocumentKind
  printers: ListedPrinter[]
}): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  const route = useAction('printing.setRoute')
  return (
    <FormGroup label={t(`printing.templates.${template}`)} labelFor={id}>
      <HTMLSelect
        fill
        id={id}
        value={printers.find((printer) => printer.templates.includes(template))?.id ?? ''}
        options={[
          { value: '', label: t('printing.settings.noRoute') },
          ...printers.map((printer) => ({ value: printer.id, label: printer.name })),
        ]}
        onChange={(event) => route.run({ template, printer_id: event.target.value || null })}
      />
    </FormGroup>
  )
}

export default function PrintingPage(): ReactElement {
  const { t } = useTranslator()
  const printers = useRead('printing.printers', {}).data
  const [editing, setEditing] = useState<{ printer?: ListedPrinter }>()
  const [testedId, setTestedId] = useState<string>()
  const unrouted = DOCUMENT_KINDS.filter(
    (template) => !printers?.some((printer) => printer.templates.includes(template)),
  )
  const add = (
    <Button
      intent="primary"
      icon={<Plus />}
      text={t('printing.settings.add')}
      onClick={() => setEditing({})}
    />
  )
  return (
    <Page title={t('common.nav.printing')} actions={printers?.length ? add : undefined} scrolls>
      <PrintingTabs />
      {printers?.length === 0 && (
        <div className="grow">
          <EmptyState
            icon={<Print />}
            title={t('printing.settings.emptyTitle')}
            hint={t('printing.settings.emptyHint')}
          >
            {add}
          </EmptyState>
        </div>
      )}
      {printers && printers.length > 0 && (
        <div className="printing-setup">
          <Section
            title={t('printing.settings.printers')}
            action={
              <ExportListButton
                isCompact
                list="printing.printers"
                input={{}}
                title={t('printing.settings.printers')}
              />
            }
          >
            {printers.map((printer) => (
              <Fragment key={printer.id}>
                <PrinterCard
                  printer={printer}
                  onEdit={() => setEditing({ printer })}
                  onTested={() => setTestedId(printer.id)}
                />
                {printer.id === testedId && (
                  <TestOutcome
                    printer={printer}
                    onEdit={() => setEditing({ printer })}
                    onClose={() => setTestedId(undefined)}
                  />
                )}
              </Fragment>
            ))}
          </Section>
          <Section title={t('printing.settings.routes')}>
            <div className="card print-routes">
              {DOCUMENT_KINDS.map((template) => (
                <RouteChoice key={template} template={template} printers={printers} />
              ))}
            </div>
          </Section>
        </div>
      )}
      <RecentJobs />
      {editing && (
        <PrinterDialog
          {...editing}
          unrouted={unrouted}
          onTested={setTestedId}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  )
}
