export const customers = {
  percent: '{{rate}}%',
  summary: {
    new: 'New customer',
    orders_one: '{{count, quantity}} order',
    orders_other: '{{count, quantity}} orders',
    outcomes: '{{delivered, quantity}} delivered, {{returned, quantity}} refused',
    profile: 'Profile',
    note: 'Note: {{note}}',
    useAddress: 'Use this address',
  },
  block: {
    warning: 'Blocked: {{reason}}',
  },
  errors: {
    notFound: 'This customer was not found. They may have been merged or deleted.',
  },
}
