export const returns = {
  display: {
    draft: 'Draft',
    abandoned: 'Abandoned',
    delivered_returned: 'Delivered, with a return',
    returned_to_change: 'Returned to change',
    part_returned_to_change: 'Part returned to change',
    returned_with_fee: 'Returned with a fee',
    return_order: 'Exchange, returning',
    returned_order: 'Exchange, returned',
    part_exchange: 'Part exchange',
  },
}
