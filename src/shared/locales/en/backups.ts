export const backups = {
  title: 'Backups',
  now: 'Back up now',
  saveAs: 'Save a backup as…',
  made: 'The backup is made and verified.',
  kind: 'Sampan backup',
  anyFile: 'All files',
  megabytes: '{{size, quantity}} MB',
  state: {
    none: 'There is no backup yet.',
    last: 'Last verified backup: {{time}}.',
    current: 'Nothing has changed since.',
    failed: 'The backup at {{time}} failed.',
  },
  plan: {
    title: 'Automatic backups',
    folder: 'Folder',
    choose: 'Choose…',
    sameDisk:
      'This is the disk that the shop is on. Choose a USB drive, a network folder or a cloud folder, so that the backups outlive this computer.',
    every: 'How often',
    hourly: 'Every hour',
    hours: 'Every {{hours}} hours',
    off: 'Off',
    keep: 'Keep',
    days: 'One a day for {{days}} days',
    hint: 'Made while Sampan is open and work goes on, with pictures, attachments and templates. The {{newest}} newest are always kept, and those that you make yourself are never deleted.',
  },
  list: {
    title: 'In the folder',
    time: 'Made',
    shop: 'Shop',
    orders: 'Orders',
    size: 'Size',
    megabytes: 'Size (MB)',
    file: 'File',
    how: 'How',
    automatic: 'Automatic',
    manual: 'By hand',
    empty: 'No backup is in this folder. Press “Back up now” to make the first.',
  },
  restore: {
    action: 'Restore',
    fromFile: 'Restore from a file…',
    firstRun: 'Restore a backup',
    title: 'Restore this backup?',
    running: 'Restoring',
    summary: '“{{shop}}” as it was at {{time}}. Orders: {{orders, quantity}}.',
    replaces:
      'Whatever was done since then will not be in it. The present shop is not deleted: it moves to a folder of its own.',
    numbers: 'New documents get other station digits, so that no number is given twice.',
    done: 'At {{time}} the backup of {{made}} was restored.',
    setAside: 'What it replaced is kept in {{folder}}',
  },
  steps: {
    copying: 'Copying (MB)',
    verifying: 'Verifying (MB)',
    restoring: 'Reading the backup (MB)',
  },
  whole: {
    title: 'Export the whole shop',
    hint: 'Every table as CSV, with pictures, attachments, templates and a description of the files. It holds no passwords or keys, and cannot be restored.',
    action: 'Export as .zip',
  },
  guide: {
    about:
      'Everything that this shop had recorded in Sampan at {{time}} ({{timezone}}). Passwords, keys, the system log and the settings of its printers and scanners are left out.',
    files:
      '- `tables/`: one CSV file for each table, in UTF-8, parted by commas, with the columns’ names first.\n- `files/`: pictures and attachments. The `file` column of their table has the path.\n- `templates/`: the print templates that the shop wrote, in Liquid.\n- `datapackage.json`: the columns, types and keys as a Frictionless Data Package.',
    values:
      '- Money is a whole number: divide by {{divisor}} for {{currency}}.\n- A column that ends in `_milli` is a quantity in thousandths.\n- `at` and columns that end in `_at` are milliseconds since 1970 in UTC. `business_date` is the day in the shop’s time zone.\n- `is_…` is 1 or 0. An empty cell has no value. Lists and settings inside a cell are JSON, or ids parted by commas.\n- `id` names a row, and `…_id` refers to one. `display_id` is the number that people see.\n- Text that begins with `=`, `+`, `-`, `@` or a tab, after any apostrophes, has one more apostrophe in front, so that no spreadsheet runs it. Take that one off.',
    statuses: 'Order statuses',
    tables: 'Tables, their number of rows, what a row is, and their columns',
  },
  errors: {
    noRoom:
      'There is not enough room in {{folder}}: {{needed, quantity}} MB are needed and {{free, quantity}} MB are free.',
    filled: 'The disk of {{folder}} is full. Free some space or choose another folder.',
    noFolder: 'The folder {{folder}} is not there. If it is on a USB drive or a network, connect it.',
    cannotWrite:
      'Cannot write to {{folder}}. Check that it is connected and not read-only, and that it can hold a file of this size.',
    liveFile:
      '{{file}} is a database, not an earlier backup, so it was not overwritten. Choose another name.',
    isFolder: '{{file}} is a folder. Give the backup a file name.',
    badCopy:
      'The copy in {{folder}} did not read back as it was written. That disk may be failing: choose another.',
    noFile: 'Cannot read the file {{file}}.',
    isTheShop: '{{file}} is the shop itself, not a backup of it.',
    notBackup: '{{file}} is not a Sampan backup. Nothing was changed.',
    damagedBackup:
      '{{file}} is damaged or was not copied to its end. Nothing was changed. Try an earlier backup.',
    notRestored:
      'The backup could not be put in place, and the shop is as it was. Check that the disk has room.',
    unsent:
      'This station has work that the main computer has not received (actions: {{pending}}). Sync first. If that computer is gone for good, start over in the settings, which keeps this file, and then restore.',
    notZip: '{{file}}: the name must end in .zip.',
  },
  cli: {
    backup: 'Write a verified backup of the shop, while work goes on',
    restore: 'Put a backup in the place of the shop, which is moved aside and kept',
    exportAll: 'Export the whole shop as CSV files and pictures in a .zip',
    supportBundle: 'Save the logs and facts about this computer in a .zip, with nothing of the shop',
    saved: 'Backed up and verified: {{file}}',
    restored: 'Restored {{summary}}',
  },
}
