// Apart from the schemas, so that the renderer can use these without loading zod.

export const APP_ORIGIN = 'app://rampe'

export const SOUNDS = ['done', 'selected', 'error'] as const

export const HID_LAYOUTS = ['honeywell', 'zebra', 'newland'] as const

export const SERIAL_PORT = /^(COM\d+|\/dev\/(?!.*\.\.\/).+)$/i
export const MAX_SERIAL_PORTS = 8
