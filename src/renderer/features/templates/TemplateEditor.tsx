import { Button, Callout, HTMLSelect, SegmentedControl } from '@blueprintjs/core'
import { Reset } from '@blueprintjs/icons'
import { type Design, defaultOptions } from '@shared/print-design'
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/printing'
import { type ReactElement, useRef, useState } from 'react'
import { useBlocker } from 'react-router'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { Badge } from '../../ui/labels'
import { FilterBar, Page } from '../../ui/Page'
import { showSuccess } from '../../ui/toasts'
import { useUnsaved } from '../../ui/unsaved'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { DraftPreview } from './DraftPreview'
import { FieldList } from './FieldList'
import { OptionsPanel } from './OptionsPanel'
import { PrintingTabs } from './PrintingTabs'
import { SourceEditor, type SourceHandle } from './SourceEditor'
import { type Draft, useDraftPreview } from './use-draft-preview'

interface TemplateEditorProps {
  template: DocumentKind
  design: Design
  defaultSource: string
  onChoose(template: DocumentKind): void
}

type Edits = Omit<Draft, 'template'>

function isSame(one: Edits, other: Edits): boolean {
  return one.source === other.source && JSON.stringify(one.options) === JSON.stringify(other.options)
}

export function TemplateEditor({
  template,
  design,
  defaultSource,
  onChoose,
}: TemplateEditorProps): ReactElement {
  const { t } = useTranslator()
  const [edits, setEdits] = useState<Edits>()
  const [pane, setPane] = useState('options')
  const [isResetting, setIsResetting] = useState(false)
  const editor = useRef<SourceHandle>(null)
  const save = useAction('templates.save')

  const { source, options } = edits ?? design
  const draft = { template, source, options }
  const defaults = { source: null, options: defaultOptions(template) }
  const isDirty = !isSame(draft, design)
  useUnsaved(isDirty)
  const leaving = useBlocker(isDirty)
  const preview = useDraftPreview(draft, design.logo)
  const { problem } = preview

  async function store(wanted: Edits): Promise<void> {
    setEdits(wanted)
    if (await save.run({ ...wanted, template })) showSuccess(t('common.saved'))
  }

  function showLine(line: number): void {
    setPane('source')
    requestAnimationFrame(() => editor.current?.goTo(line))
  }

  const actions = (
    <>
      <ExportListButton list="templates.designs" input={{}} title={t('templates.tabs.templates')} />
      <Button
        icon={<Reset />}
        text={t('templates.editor.reset')}
        disabled={isSame(draft, defaults) && !isDirty}
        onClick={() => setIsResetting(true)}
      />
      <Button
        intent="primary"
        text={t('common.save')}
        disabled={!isDirty}
        loading={save.isRunning}
        onClick={() => store({ source, options })}
      />
    </>
  )
  return (
    <Page title={t('templates.tabs.templates')} actions={actions}>
      <PrintingTabs />
      <div className="template-editor">
        <div className="template-work">
          <FilterBar>
            <HTMLSelect
              aria-label={t('templates.editor.document')}
              value={template}
              options={DOCUMENT_KINDS.map((kind) => ({
                value: kind,
                label: t(`printing.templates.${kind}`),
              }))}
              onChange={(event) => onChoose(event.target.value as DocumentKind)}
            />
            <SegmentedControl
              size="small"
              value={pane}
              options={[
                { value: 'options', label: t('templates.editor.options') },
                { value: 'source', label: t('templates.editor.source') },
              ]}
              onValueChange={setPane}
            />
            {source !== null && <Badge tone="accent">{t('templates.editor.isOwn')}</Badge>}
          </FilterBar>
          {pane === 'options' && (
            <OptionsPanel
              draft={draft}
              logo={design.logo}
              onChange={(changed) => setEdits({ source, options: { ...options, ...changed } })}
            />
          )}
          <div className="template-source" hidden={pane !== 'source'}>
            <SourceEditor
              ref={editor}
              value={source ?? defaultSource}
              onChange={(text) => setEdits({ options, source: text === defaultSource ? null : text })}
            />
            <FieldList template={template} onPick={(liquid) => editor.current?.insert(liquid)} />
          </div>
          {problem && (
            <Callout compact intent="danger" role="alert" className="template-problem">
              <span>{t(problem.message_code, problem.params)}</span>
              {problem.line !== null && (
                <Button
                  size="small"
                  text={t('templates.editor.goToLine', problem.params)}
                  onClick={() => showLine(problem.params.line)}
                />
              )}
            </Callout>
          )}
        </div>
        <DraftPreview template={template} preview={preview} />
      </div>
      {isResetting && (
        <Confirm
          question={t('templates.editor.confirmReset', { document: t(`printing.templates.${template}`) })}
          action={t('templates.editor.reset')}
          onConfirm={() => store(defaults)}
          onClose={() => setIsResetting(false)}
        />
      )}
      {leaving.state === 'blocked' && (
        <Confirm
          question={t('settings.leaveQuestion')}
          action={t('settings.leave')}
          onConfirm={leaving.proceed}
          onClose={leaving.reset}
        />
      )}
    </Page>
  )
}
