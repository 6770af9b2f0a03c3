// Loaded into Electron's main process with -r. It stands in for node-hid, and tests work it through `usb`.
const { EventEmitter } = module.require('node:events')
const Module = module.require('node:module')

const usb = (globalThis.usb = { devices: [], handles: new Map(), written: [] })

const nodeHid = {
  devicesAsync: async () => usb.devices,
  HIDAsync: {
    async open(path) {
      if (usb.devices.find((device) => device.path === path)?.forbidden) {
        throw new Error(`cannot open device with path ${path}`)
      }
      const handle = Object.assign(new EventEmitter(), {
        write: async (bytes) => usb.written.push({ path, bytes }),
        close: async () => usb.handles.delete(path),
      })
      usb.handles.set(path, handle)
      return handle
    },
  },
}

usb.send = (path, hex) => usb.handles.get(path).emit('data', Buffer.from(hex, 'hex'))
usb.unplug = (path) => {
  usb.devices = usb.devices.filter((device) => device.path !== path)
  usb.handles.get(path)?.emit('error', 'could not read from HID device')
}

const load = Module._load
Module._load = (name, ...rest) => (name === 'node-hid' ? nodeHid : load(name, ...rest))
