import { Classes } from '@blueprintjs/core'
import { useEffect } from 'react'

type TextBox = HTMLInputElement | HTMLTextAreaElement

let declared = 0
/** What each box held before it was first typed in. */
const textBefore = new WeakMap<TextBox, string>()

/** Says that leaving the page would lose something. A form's fields say so by themselves. */
export function useUnsaved(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return undefined
    declared += 1
    return () => {
      declared -= 1
    }
  }, [isUnsaved])
}

/** Notices typing in boxes that belong to no form, such as a note. Returns how to stop. */
export function watchTyping(): () => void {
  function remember({ target }: Event): void {
    const isBox = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement
    if (!isBox || target.name || target.closest('.filter-bar, [role=searchbox]')) return
    if (!textBefore.has(target)) textBefore.set(target, target.value)
  }
  document.addEventListener('beforeinput', remember, true)
  return () => document.removeEventListener('beforeinput', remember, true)
}

export function isDialogOpen(): boolean {
  return document.querySelector(`.${Classes.OVERLAY_OPEN} .${Classes.DIALOG}`) !== null
}

export function hasUnsavedInput(): boolean {
  const isChanged = (box: TextBox): boolean =>
    box.value !== '' && box.value !== (textBefore.get(box) ?? box.value)
  return declared > 0 || [...document.querySelectorAll<TextBox>('input, textarea')].some(isChanged)
}
