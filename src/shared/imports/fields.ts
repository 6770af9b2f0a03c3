export const IMPORT_LIMITS = {
  fileBytes: 20 * 1024 * 1024,
  rows: 100_000,
  pieces: 200_000,
  columns: 250,
  unpackedBytes: 150 * 1024 * 1024,
  /** How many errors, notices and changes an answer lists; it counts all of them. */
  listed: 200,
} as const

export const IMPORT_KINDS = ['articles', 'customers', 'users'] as const
export type ImportKind = (typeof IMPORT_KINDS)[number]

export const ARTICLE_MEASURES = [
  'length',
  'width',
  'height',
  'weight',
  'packaging_length',
  'packaging_width',
  'packaging_height',
  'packaging_weight',
] as const

/** What a column can mean, for each kind of list. */
export const IMPORT_FIELDS = {
  articles: [
    'code',
    'name',
    'model',
    'description',
    'group',
    'tags',
    'ean',
    'other_codes',
    ...ARTICLE_MEASURES,
    'hidden',
    'sellable',
    'amount',
    'warehouse',
    'shelf',
    'piece_code',
    'serial_number',
    'piece_note',
    'tracking',
    'source_id',
  ],
  customers: [
    'unique_id',
    'name',
    'address',
    'street',
    'postcode',
    'city',
    'contact',
    'email',
    'phone',
    'support',
  ],
  users: ['email', 'firstname', 'lastname', 'role', 'customer', 'code'],
} as const

export type ImportField<Kind extends ImportKind = ImportKind> = (typeof IMPORT_FIELDS)[Kind][number]

export const DECIMAL_MARKS = ['comma', 'point'] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]
