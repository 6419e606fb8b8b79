export const unpacking = {
  title: 'Unpacking',
  withCount: 'To unpack: {{total, quantity}}',
  waiting: 'To unpack',
  none: 'No parcel needs opening.',
  today: 'Unpacked today',
  shelf: 'Shelf',
  scanParcel: 'Scan the parcel',
  scanParcelHint: 'One that was cancelled or called back after packing. Or choose it with ↑↓ and Enter.',
  scanPieces: 'Open it, destroy its label and scan each piece.',
  done: 'Unpacked. Shelve the pieces and scan the next parcel.',
  confirm: 'Unpacked without scanning',
  refused: {
    keep_sealed: 'Do not open it',
    no_parcel: 'Scan the parcel first',
    wrong_piece: 'Not in this order',
    surplus: 'Too many',
  },
  advice: {
    keep_sealed: 'Order {{order}} is “{{status, status}}”, and has no parcel to unpack.',
    no_parcel: 'Scan the parcel’s label, and then its pieces.',
    wrong_piece:
      'The order has no {{name}}. If it was edited after packing, shelve everything, then press Esc and F7.',
    surplus: 'Every {{name}} has been scanned.',
  },
  errors: {
    nothingToUnpack: 'Order {{order}} has no parcel left to unpack.',
  },
}
