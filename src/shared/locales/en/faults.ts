export const faults = {
  damaged:
    'The shop’s file is damaged, so this could not be done. Restore a backup; the damaged file will be kept.',
  cannotWrite:
    'The disk would take no more, so this was not saved. It is full, at a limit or failing. Free some space and try again.',
  interrupted:
    'Sampan’s database restarted in the middle of this. What was saved is whole. Check how far it came, then run it again.',
  onNetwork:
    '{{folder}} is on a network, where a shop’s file gets damaged. Keep the shop on this computer, and put its backups there.',
  worries: {
    damaged: 'The shop’s file is damaged. Restore a backup soon.',
    diskLow: 'This computer’s disk is almost full. When it is, nothing more can be saved.',
    failing: 'Backups are failing.',
    overdue: 'The shop has not been backed up for too long.',
    synced:
      'The shop’s file is in a folder that syncs to the cloud, which can damage it. Move the shop, and keep only backups there.',
    network: 'The shop’s file is on a network, which can damage it. Move the shop to this computer.',
    see: 'See backups',
    tellOwner: 'Tell the owner.',
    later: 'Later',
  },
  recovery: {
    title: 'The shop’s file is damaged',
    hint: 'Nothing has been deleted. Restore a backup to go on selling: the damaged file is kept, so that later orders may still be saved from it.',
    none: 'No backup was found in the backups’ folder. If you have one on a USB drive or in the cloud, choose its file.',
    openAnyway: 'Open it anyway',
    anywayQuestion:
      'Some screens may fail, and further work may be lost. Open the damaged shop only to look up or export what the backup lacks.',
  },
  support: {
    title: 'Support bundle',
    hint: 'The fault logs and facts about this computer, to send with a question. It holds no customers, orders, passwords or keys.',
    action: 'Save a support bundle',
  },
}
