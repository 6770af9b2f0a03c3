export const LIMITS = {
  bodyBytes: 1_000_000,
  bodyDepth: 32,
  pictureBytes: 5_000_000,
  picturePixels: 25_000_000,
  backupBytes: 20_000_000_000,
  dailyBackups: 14,
  nameLength: 200,
  textLength: 10_000,
  codeLength: 128,
  /** What a scanner may deliver; longer than any stored code, so that it is answered and not refused. */
  scanLength: 4_096,
  amount: 1_000_000,
  scannersPerStation: 32,
  scannerNameLength: 200,
  codesPerRequest: 10_000,
  containersPerRun: 200,
  tags: 50,
  /** What one line of a sub-hire may cost. */
  subhireCents: 1_000_000_000,
  /** A price, a line before its factor, and a document. */
  cents: 100_000_000,
  lineCents: 10_000_000_000,
  documentCents: 100_000_000_000,
  factor: 1_000,
  factorDays: 60,
  quotePictures: 100,
  documentsPerExport: 5_000,
  cartLines: 1_000,
  /** With bundles' parts and accessories. */
  linesWithChildren: 10_000,
  lineNoteLength: 2_000,
  sections: 100,
  accessories: 50,
  pastedLength: 200_000,
  attachmentBytes: 30_000_000,
  attachmentsPerEvent: 50,
  assignmentsPerEvent: 200,
  firstEventYear: 1990,
  eventYearsAhead: 20,
  /** How long a customer may hold gear back, from shipment out until shipment back. */
  customerWindowDays: 400,
  perPage: 500,
  availabilityPerPage: 5_000,
  caseDepth: 16,
  /** The events and people on one truck. */
  truckHolders: 100,
  /** Those that a station knows without its server; the longest unused goes first. */
  badgesPerStation: 500,
  passwordMinLength: 8,
  passwordMaxLength: 200,
  mailRecipients: 20,
  webhooks: 10,
  webhookUrlLength: 500,
  webhookSeconds: 10,
  movesPerDelivery: 200,
  /** How long a delivery that was given up can still be repeated. */
  failedDeliveryDays: 30,
  tripsPerEvent: 200,
  tripNoteLength: 2_000,
  signatureWidth: 1_000,
  signatureHeight: 400,
  signaturePoints: 10_000,
  /** A photo inside a queued request, as base64. */
  inlinePhotoLength: 900_000,
  documentNumber: 99_999_999,
  numberFormatLength: 40,
  exportCells: 2_000_000,
  keysPerRequest: 1_000,
  /** Beyond this, a station loads its replica anew page by page, which stalls the server less. */
  changedRecords: 5_000,
} as const

/** Raised once per release in which the server gains routes or fields that a client may rely on. */
export const API_LEVEL = 2
/** The oldest client that this server still understands. */
export const MIN_CLIENT_LEVEL = 1
/**
 * Raised when the replica's records gain fields, so that stations load theirs anew. They scan from the old one until
 * then, offline too, so a new field must be optional.
 */
export const REPLICA_FORMAT = 2

/** Where a server listens unless it is told otherwise. */
export const DEFAULT_PORT = 4680

/** The term of a loan, unless the firm has set another. */
export const USUAL_LOAN_DAYS = 14

/** The firm's clock, unless it has set another. */
export const USUAL_TIME_ZONE = 'Europe/Berlin'
