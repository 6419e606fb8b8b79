export const address = { label: 'Address' }
