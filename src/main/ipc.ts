import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { calls, type CallInput, type CallName, type CallOutput } from '@shared/bridge/channels'
import { isAppUrl } from './window/app-protocol'
import { isLocked } from './window/kiosk'
import { mainWindow } from './window/main-window'

export type BridgeHandlers = {
  [Name in CallName]: (input: CallInput<Name>) => CallOutput<Name> | Promise<CallOutput<Name>>
}

function isFromApp({ senderFrame }: IpcMainInvokeEvent): boolean {
  return (
    senderFrame !== null && senderFrame === mainWindow().webContents.mainFrame && isAppUrl(senderFrame.url)
  )
}

function serveCall<Name extends CallName>(name: Name, handler: BridgeHandlers[Name]): void {
  const { caller, input } = calls[name]
  ipcMain.handle(`call:${name}`, (event, sent: unknown) => {
    if (!isFromApp(event)) throw new Error(`Only Rampe's own window may call ${name}.`)
    if (caller === 'unlocked' && isLocked()) throw new Error(`On a kiosk, ${name} needs an admin's password.`)
    const parsed = input.safeParse(sent)
    if (!parsed.success) throw new Error(`Invalid input for ${name}.`)
    return handler(parsed.data as CallInput<Name>)
  })
}

export function serveBridge(handlers: BridgeHandlers): void {
  for (const name of Object.keys(calls) as CallName[]) serveCall(name, handlers[name])
}
