import { DOCUMENT_KINDS } from '@shared/printing'
import type { ReactElement } from 'react'
import { useSearchParams } from 'react-router'
import { useRead } from '../../app/api'
import { TemplateEditor } from './TemplateEditor'

export default function TemplatesPage(): ReactElement | null {
  const [query, setQuery] = useSearchParams()
  const template = DOCUMENT_KINDS.find((kind) => kind === query.get('document')) ?? 'label'
  const design = useRead('templates.design', { template }).data
  const defaultSource = useRead('templates.defaultSource', { template }).data
  if (!design || defaultSource === undefined) return null
  return (
    <TemplateEditor
      key={template}
      template={template}
      design={design}
      defaultSource={defaultSource}
      onChoose={(document) => setQuery({ document }, { replace: true })}
    />
  )
}
