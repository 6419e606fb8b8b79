export const address = { label: 'Địa chỉ' }
