export const SYMBOLOGIES = ['qrcode', 'code128', 'datamatrix'] as const
export type Symbology = (typeof SYMBOLOGIES)[number]

export const TEXT_FIELDS = ['name', 'code', 'detail', 'firm', 'fixed'] as const
export type TextField = (typeof TEXT_FIELDS)[number]

export const RESOLUTIONS = [203, 300, 600] as const
export const LABEL_LIMITS = { smallest: 10, largest: 297, elements: 20, perJob: 10_000 } as const
