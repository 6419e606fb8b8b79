import { Alert, Button, FormGroup, HTMLSelect } from '@blueprintjs/core'
import { Plus, Print, Trash } from '@blueprintjs/icons'
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/printing'
import { type ReactElement, useId, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Page, Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { type ListedPrinter, PrinterDialog } from './PrinterDialog'
import { RecentJobs } from './RecentJobs'
import './printing.css'

function PrinterCard({ printer, onEdit }: { printer: ListedPrinter; onEdit(): void }): ReactElement {
  const { t } = useTranslator()
  const test = useAction('printing.testPage')
  const remove = useAction('printing.removePrinter')
  const [isConfirming, setIsConfirming] = useState(false)
  const facts = [
    printer.target.replace('tcp://', ''),
    t(`printing.languages.${printer.language}`),
    t('printing.settings.dots', { dots: printer.dot_width, dpi: printer.dpi }),
  ]
  return (
    <div className="card row printer-card">
      <Print size={20} className="muted" />
      <div className="grow">
        <b>{printer.name}</b>
        <div className="muted ellipsis">{facts.join(' · ')}</div>
      </div>
      <Button text={t('printing.settings.testPage')} onClick={() => test.run({ printer_id: printer.id })} />
      <Button text={t('common.edit')} onClick={onEdit} />
      <Button
        variant="minimal"
        icon={<Trash />}
        aria-label={t('printing.settings.remove')}
        title={t('printing.settings.remove')}
        onClick={() => setIsConfirming(true)}
      />
      <Alert
        isOpen={isConfirming}
        intent="danger"
        canEscapeKeyCancel
        cancelButtonText={t('common.cancel')}
        confirmButtonText={t('printing.settings.remove')}
        onConfirm={() => remove.run({ id: printer.id })}
        onClose={() => setIsConfirming(false)}
      >
        {t('printing.settings.confirmRemove', { printer: printer.name })}
      </Alert>
    </div>
  )
}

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
          <Section title={t('printing.settings.printers')}>
            {printers.map((printer) => (
              <PrinterCard key={printer.id} printer={printer} onEdit={() => setEditing({ printer })} />
            ))}
          </Section>
          <Section title={t('printing.settings.routes')}>
            <div className="card printer-fields">
              {DOCUMENT_KINDS.map((template) => (
                <RouteChoice key={template} template={template} printers={printers} />
              ))}
            </div>
          </Section>
        </div>
      )}
      <RecentJobs />
      {editing && <PrinterDialog {...editing} unrouted={unrouted} onClose={() => setEditing(undefined)} />}
    </Page>
  )
}
