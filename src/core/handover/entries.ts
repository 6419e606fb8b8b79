import { cancelHandover, completeHandover, handOver } from './pickup'
import { openHandover, setRecount, takeOff } from './pile'
import { findHandover, handoverDetail, handoversOfOrder, handoversPage, pickups } from './read'
import { handoverForCode, scanParcel } from './scan'
import { finishUnpacking, unpackTask, unpackTasks } from './unpack'

export const handoverEntries = [
  openHandover,
  scanParcel,
  takeOff,
  setRecount,
  handOver,
  completeHandover,
  cancelHandover,
  handoverDetail,
  handoversPage,
  pickups,
  findHandover,
  handoverForCode,
  handoversOfOrder,
  unpackTasks,
  unpackTask,
  finishUnpacking,
]
