import { call, type InputOf } from '../../../app/api'
import { showFailure } from '../../../ui/toasts'

/** Switches save as they are flipped, however quickly one follows another. */
export function configure(input: InputOf<'carriers.configure'>): void {
  call('carriers.configure', input).catch(showFailure)
}
