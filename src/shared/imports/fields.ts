export const IMPORT_LIMITS = {
  fileBytes: 20 * 1024 * 1024,
  rows: 100_000,
  pieces: 200_000,
  columns: 250,
  unpackedBytes: 150 * 1024 * 1024,
  /** How many errors, notices and changes an answer lists; it counts all of them. */
  listed: 200,
} as const

export const IMPORT_KINDS = ['articles', 'bundles', 'customers', 'users'] as const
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

/** They are read only while billing is on. */
export const PRICE_FIELDS = ['day_rate', 'sale_price', 'replacement', 'purchase', 'purchased_on'] as const

/** What a column can mean, for each kind of list. */
export const IMPORT_FIELDS = {
  articles: [
    'code',
    'name',
    'manufacturer',
    'model',
    'description',
    'group',
    'tags',
    'ean',
    'other_codes',
    ...ARTICLE_MEASURES,
    'hidden',
    'bookable',
    'sellable',
    'accessories',
    'optional_accessories',
    ...PRICE_FIELDS,
    'inspection_months',
    'amount',
    'warehouse',
    'shelf',
    'case',
    'case_type',
    'piece_code',
    'serial_number',
    'piece_note',
    'inspected_on',
    'next_due_on',
    'inspector',
    'inspection_result',
    'tracking',
    'source_id',
  ],
  bundles: ['bundle', 'description', 'hidden', 'code', 'name', 'amount'],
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
    'event_types',
  ],
  users: ['email', 'firstname', 'lastname', 'name', 'role', 'customer', 'code'],
} as const

export type ImportField<Kind extends ImportKind = ImportKind> = (typeof IMPORT_FIELDS)[Kind][number]

/** Any other field has one column at most. */
export const LIST_FIELDS: readonly string[] = ['other_codes', 'tags'] satisfies ImportField[]

export const DECIMAL_MARKS = ['comma', 'point'] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]
