import type { Channel } from '@shared/rpc'
import { contextBridge, ipcRenderer } from 'electron'

const IPC_CHANNEL = 'sampan'

const bridge: Pick<Channel, 'send' | 'onMessage'> = {
  send: (message) => ipcRenderer.send(IPC_CHANNEL, message),
  onMessage: (listener) => void ipcRenderer.on(IPC_CHANNEL, (_event, message) => listener(message)),
}

contextBridge.exposeInMainWorld('sampan', bridge)
