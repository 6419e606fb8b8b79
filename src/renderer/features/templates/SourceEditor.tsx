import { liquid } from '@codemirror/lang-liquid'
import { basicSetup, EditorView } from 'codemirror'
import { type ReactElement, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react'
import { useTranslator } from '../../app/translator'
import { guardEditor } from '../scanning/field-snapshot'

export interface SourceHandle {
  insert(text: string): void
  goTo(line: number): void
}

interface SourceEditorProps {
  ref: Ref<SourceHandle>
  value: string
  onChange(value: string): void
}

type ViewChanges = ReturnType<EditorView['state']['changes']>

function lineOf({ state }: EditorView, line: number): { anchor: number; head: number } {
  const { from, to } = state.doc.line(Math.min(line, state.doc.lines))
  return { anchor: to, head: from }
}

export function SourceEditor({ ref, value, onChange }: SourceEditorProps): ReactElement {
  const label = useTranslator().t('templates.editor.source')
  const box = useRef<HTMLDivElement>(null)
  const editor = useRef<EditorView>(undefined)
  const isFollowingValue = useRef(false)
  const onEdit = useEffectEvent((text: string) => isFollowingValue.current || onChange(text))
  const firstValue = useEffectEvent(() => value)

  useEffect(() => {
    const view = new EditorView({
      parent: box.current ?? undefined,
      doc: firstValue(),
      extensions: [
        basicSetup,
        liquid(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label }),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged) return
          sinceSnapshot = sinceSnapshot.compose(update.changes)
          onEdit(update.state.doc.toString())
        }),
      ],
    })
    let sinceSnapshot: ViewChanges = view.state.changes()
    guardEditor(view.contentDOM, () => {
      const { doc, selection } = view.state
      sinceSnapshot = view.state.changes()
      return () => view.dispatch({ changes: sinceSnapshot.invert(doc), selection })
    })
    editor.current = view
    return () => view.destroy()
  }, [label])

  useEffect(() => {
    const view = editor.current
    if (!view || view.state.doc.toString() === value) return
    isFollowingValue.current = true
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value } })
    isFollowingValue.current = false
  }, [value])

  useImperativeHandle(ref, () => ({
    insert(text) {
      const view = editor.current
      view?.dispatch(view.state.replaceSelection(text), { scrollIntoView: true })
      view?.focus()
    },
    goTo(wanted) {
      const view = editor.current
      view?.dispatch({ selection: lineOf(view, wanted), scrollIntoView: true })
      view?.focus()
    },
  }))

  return <div ref={box} className="template-code" />
}
