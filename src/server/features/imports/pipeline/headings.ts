import type { ImportField, ImportKind } from '@shared/imports/fields'

/**
 * The column names that we recognise besides each field's own, best first. They are compared without case,
 * spaces and punctuation. Many are those of Snipe-IT, Shelf, AdamRMS, Rentman and Current RMS.
 */
export const HEADINGS: { [Kind in ImportKind]: Record<ImportField<Kind>, string> } = {
  articles: {
    code: 'Inventarnummer, Inventarnr, Inv-Nr, Inventory number, Artikelnummer, Artikelnr, Art-Nr, Article number, Item number, SKU, Barcode',
    name: 'Bezeichnung, Artikelbezeichnung, Artikelname, Artikel, Name (In Database), Name (In Datenbank), Title, Article, Item, Item name, Asset name, Product',
    model: 'Asset model, Model name',
    description: 'Beschreibung, Artikelbeschreibung',
    group:
      'Artikelgruppe, Gruppe, Warengruppe, Kategorie, Article group, Product group, Category, Folder, Ordner',
    tags: 'Schlagworte, Schlagwörter, Stichworte',
    ean: 'GTIN, EAN13, EAN-Code, barcode_EAN13, UPC',
    other_codes: 'Weitere Codes, barcode_Code128',
    length: 'Länge, Tiefe, Depth',
    width: 'Breite',
    height: 'Höhe',
    weight: 'Gewicht, Mass, Masse',
    packaging_length: 'Verpackungslänge',
    packaging_width: 'Verpackungsbreite',
    packaging_height: 'Verpackungshöhe',
    packaging_weight: 'Verpackungsgewicht',
    hidden: 'Versteckt, Ausgeblendet, Verborgen',
    sellable: 'Verkäuflich, Verkaufsartikel, Verbrauchsmaterial, consumptionType',
    amount: 'Menge, Anzahl, Bestand, Stückzahl, Stück, Quantity, Qty, Current quantity, Rental Bulk Quantity',
    warehouse: 'Lager',
    shelf: 'Lagerplatz, Regal, Lagerort, Standort, Location, Rental bulk location',
    piece_code: 'Einzelcode, Stückcode, Asset Tag, Asset Code',
    serial_number: 'Seriennummer, Seriennr, Serial, Internal reference (Serial number)',
    piece_note: 'Asset Notes, Notes, Notiz, Notizen',
    tracking: 'Type',
    source_id: 'ID',
  },
  customers: {
    unique_id: 'Kundennummer, Kundennr, Kd-Nr, Customer number, Nummer, Number, ID',
    name: 'Firma, Firmenname, Kunde, Kundenname, Company, Customer',
    address: 'Adresse, Anschrift',
    street: 'Straße, Str',
    postcode: 'PLZ, Postleitzahl, ZIP, Postal code',
    city: 'Ort, Stadt, Town',
    contact: 'Kontakt, Ansprechpartner, Ansprechperson, Contact person',
    email: 'Mail, E-Mail-Adresse, Email address',
    phone: 'Telefon, Tel, Telefonnummer, Telephone',
    support: 'Betreuung, Betreuer',
  },
  users: {
    email: 'Mail, E-Mail-Adresse, Email address',
    firstname: 'Vorname, Given name',
    lastname: 'Nachname, Familienname, Surname',
    role: 'Rolle',
    customer: 'Kunde, Kundennummer, Firma, Company',
    code: 'Personalnummer, Staff number',
  },
}
