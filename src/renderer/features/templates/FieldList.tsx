import { Button } from '@blueprintjs/core'
import type { MessageKey } from '@shared/locales'
import { DOCUMENTS, type DocumentKind } from '@shared/printing'
import { TEMPLATE_FIELDS } from '@shared/template-fields'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

export function FieldList({
  template,
  onPick,
}: {
  template: DocumentKind
  onPick(liquid: string): void
}): ReactElement {
  const { t } = useTranslator()
  return (
    <div className="template-fields">
      <small className="muted">{t('templates.editor.fields')}</small>
      {Object.entries(TEMPLATE_FIELDS[DOCUMENTS[template].subject]).map(([name, liquid]) => (
        <Button
          key={name}
          variant="minimal"
          size="small"
          alignText="start"
          title={liquid}
          text={t(`templates.fields.${name}` as MessageKey)}
          onClick={() => onPick(liquid)}
        />
      ))}
    </div>
  )
}
