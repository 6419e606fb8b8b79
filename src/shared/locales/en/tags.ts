export const tags = {
  system: {
    5: 'Urgent',
    18: 'Exchange',
    21: 'Counter sale',
    5000: 'Possible duplicate',
    5002: 'Blocked customer',
    5003: 'Merged',
    5004: 'Split',
  },
  notChoosable: 'This tag was removed, or is one that only Sampan puts on',
  title: 'Tags',
  add: 'Add a tag',
  edit: 'Edit the tag',
  name: 'Name',
  remove: 'Stop using this tag (orders that have it keep it)',
  turnOffSystem: 'Do not put on system tags (duplicate, merged, split, exchange…)',
}
