export const removal = {
  remove: 'Remove',
  restore: 'Bring back',
  question:
    'Remove {{things}}? A removed product is off sale and in no list. Its orders, stock documents and reports stay, and it can be brought back from the filter “Removed”.',
  hasStock: 'The {{on_hand, quantity}} on hand stay in the books.',
  hasOrders: 'The {{reserved, quantity}} reserved for orders are packed as usual.',
  removed: 'Removed {{things}}',
  restored: 'Brought back {{things}}',
  isRemoved: '“{{name}}” has been removed. Bring it back to sell it again.',
}
