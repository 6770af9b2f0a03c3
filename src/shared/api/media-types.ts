export const CSV = 'text/csv'
export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'

// Where a file may be of several types, they are joined as in an `Accept` header.
export const SPREADSHEETS = `${CSV}, ${XLSX}`
export const PICTURES = 'image/png, image/jpeg, image/webp, image/gif'
