import { Button } from '@blueprintjs/core'
import { Cross, Plus } from '@blueprintjs/icons'
import { type ReactElement, type ReactNode, useState } from 'react'
import { useTranslator } from '../app/translator'
import { Section } from './Page'

interface EditableListProps<Item> {
  title: string
  hint?: string
  addText: string
  items: readonly Item[] | undefined
  keyOf(item: Item): string
  cells(item: Item): ReactNode
  /** The dialog for an item, or for a new one. */
  dialog(item: Item | undefined, onClose: () => void): ReactElement
  onRemove?(item: Item): void
  /** Without these, every item is. */
  isEditable?(item: Item): boolean
  isRemovable?(item: Item): boolean
  /** Beside the button that adds, once there are items: their export. */
  action?: ReactNode
  /** Above the list. */
  children?: ReactNode
}

/** A settings card with a short list, whose items are added and edited in a dialog. */
export function EditableList<Item>(props: EditableListProps<Item>): ReactElement {
  const { title, hint, addText, items, keyOf, cells, dialog, onRemove, action, children } = props
  const { t } = useTranslator()
  const [editing, setEditing] = useState<{ item?: Item }>()
  const actions = (
    <span className="row">
      {Boolean(items?.length) && action}
      <Button size="small" icon={<Plus />} text={addText} onClick={() => setEditing({})} />
    </span>
  )
  return (
    <div className="card">
      <Section title={title} action={actions}>
        {hint && <p className="muted">{hint}</p>}
        {children}
        <table className="lines editable-list">
          <tbody>
            {items?.map((item) => (
              <tr key={keyOf(item)}>
                {cells(item)}
                <td className="editable-list-actions">
                  {props.isEditable?.(item) !== false && (
                    <Button
                      size="small"
                      variant="minimal"
                      intent="primary"
                      text={t('common.edit')}
                      onClick={() => setEditing({ item })}
                    />
                  )}
                  {onRemove && props.isRemovable?.(item) !== false && (
                    <Button
                      size="small"
                      variant="minimal"
                      icon={<Cross />}
                      aria-label={t('common.remove')}
                      onClick={() => onRemove(item)}
                    />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
      {editing && dialog(editing.item, () => setEditing(undefined))}
    </div>
  )
}
