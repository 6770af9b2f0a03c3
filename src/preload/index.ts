import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import type { Bridge } from '@shared/bridge/channels'

// The prefixes keep the page to Rampe's own channels. The main process checks each call's sender and input.
const bridge: Bridge = {
  call: (name, ...input) =>
    ipcRenderer.invoke(`call:${name}`, ...input).catch((error: Error) => {
      throw new Error(error.message.replace(/^Error invoking remote method '[^']*': (Error: )?/, ''))
    }),
  on(name, listener) {
    const forward = (_event: IpcRendererEvent, notice: Parameters<typeof listener>[0]): void =>
      listener(notice)
    ipcRenderer.on(`notice:${name}`, forward)
    return () => void ipcRenderer.removeListener(`notice:${name}`, forward)
  },
}

contextBridge.exposeInMainWorld('rampe', bridge)
