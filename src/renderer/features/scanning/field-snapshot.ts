type TextField = HTMLInputElement | HTMLTextAreaElement

const editors = new WeakMap<EventTarget, () => () => void>()

export function isTextField(target: EventTarget | null): target is TextField {
  if (target instanceof HTMLTextAreaElement) return true
  return target instanceof HTMLInputElement && !['checkbox', 'radio', 'button', 'file'].includes(target.type)
}

function setValue(field: TextField | HTMLSelectElement, value: string, eventName: string): void {
  if (field.value === value) return
  // React watches the element's own `value`, and would take a change made through it for no change.
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field)
  field.dispatchEvent(new Event(eventName, { bubbles: true }))
}

export function fillField(field: TextField, value: string): void {
  setValue(field, value, 'input')
}

/** Whether keys are typed into it, so that none may be kept from it before a scan is certain. */
export function takesTyping(target: EventTarget | null): boolean {
  return isTextField(target) || (target !== null && editors.has(target))
}

/** For an editor that is no form field, and so knows best how to put its text back. */
export function guardEditor(element: HTMLElement, snapshot: () => () => void): void {
  editors.set(element, snapshot)
}

/** Remembers what a field holds, and returns how to put that back. */
export function snapshotField(target: EventTarget | null): () => void {
  const snapshotEditor = target && editors.get(target)
  if (snapshotEditor) return snapshotEditor()
  if (target instanceof HTMLSelectElement) {
    const { value } = target
    return () => setValue(target, value, 'change')
  }
  if (!isTextField(target)) return () => {}
  const { value, selectionStart, selectionEnd } = target
  return () => {
    setValue(target, value, 'input')
    if (selectionStart !== null) target.setSelectionRange(selectionStart, selectionEnd)
  }
}
