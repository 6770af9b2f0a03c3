import type { ImportField, ImportKind } from '@shared/imports/fields'

/**
 * The column names that we recognise besides each field's own, best first. They are compared without case,
 * spaces and punctuation. Many are those of Snipe-IT, Shelf, AdamRMS, Homebox, Rentman and Current RMS.
 */
export const HEADINGS: { [Kind in ImportKind]: Record<ImportField<Kind>, string> } = {
  articles: {
    code: 'Inventarnummer, Inventarnr, Inv-Nr, Inventory number, Artikelnummer, Artikelnr, Art-Nr, Article number, Item number, SKU, Barcode',
    name: 'Bezeichnung, Artikelbezeichnung, Artikelname, Artikel, Name (In Database), Name (In Datenbank), Title, Article, Item, Item name, Asset name, Product, Produkt, Gerät, assetTypes_name, HB.name',
    manufacturer: 'Hersteller, Marke, Fabrikat, Brand, Make, manufacturers_name, HB.manufacturer',
    model: 'Modell, Asset model, Model name, HB.model_number',
    description: 'Beschreibung, Artikelbeschreibung, assetTypes_description, HB.description',
    group:
      'Artikelgruppe, Gruppe, Warengruppe, Kategorie, Article group, Product group, Category, Folder, Ordner, assetCategories_name',
    tags: 'Schlagworte, Schlagwörter, Stichworte, HB.labels, HB.tags',
    ean: 'GTIN, EAN13, EAN-Code, barcode_EAN13, UPC',
    other_codes:
      'Weitere Codes, barcode_Code128, barcode_Code39, barcode_DataMatrix, barcode_ExternalQR, HB.asset_id',
    length: 'Länge, Tiefe, Depth',
    width: 'Breite',
    height: 'Höhe',
    weight: 'Gewicht, Mass, Masse, assetTypes_mass',
    packaging_length: 'Verpackungslänge',
    packaging_width: 'Verpackungsbreite',
    packaging_height: 'Verpackungshöhe',
    packaging_weight: 'Verpackungsgewicht',
    hidden: 'Versteckt, Ausgeblendet, Verborgen',
    bookable: 'Buchbar',
    sellable: 'Verkäuflich, Verkaufsartikel, Verbrauchsmaterial, consumptionType',
    accessories: 'Zubehör, Pflichtzubehör, Accessory, Required accessories',
    optional_accessories: 'Optionales Zubehör, Zubehör (optional), Accessories (optional)',
    day_rate:
      'Tagespreis, Tagessatz, Tagesmiete, Mietpreis, Mietpreis pro Tag, Verleihpreis, Vermietpreis, Daily rate, Rental price, Rental rate, Rental-/Sales price, Vermiet-/Verkaufspreis, assetTypes_dayRate',
    sale_price: 'Verkaufspreis, VK, VK-Preis, Sales price, Selling price',
    replacement:
      'Wiederbeschaffungswert, Neuwert, Neupreis, Versicherungswert, Listenpreis, Replacement value, Replacement charge, Replacement cost, List price, Valuation, assetTypes_value',
    purchase:
      'Einkaufspreis, EK, EK-Preis, Anschaffungspreis, Kaufpreis, Purchase price, Purchase cost, HB.purchase_price',
    purchased_on: 'Kaufdatum, Anschaffungsdatum, Gekauft am, Purchase date, HB.purchase_time',
    inspection_months: 'Prüfintervall, Prüffrist, Prüfzyklus, Inspection interval, Test interval',
    amount:
      'Menge, Anzahl, Bestand, Stückzahl, Stück, Quantity, Qty, Current quantity, Rental Bulk Quantity, Stk, Anz, HB.quantity',
    warehouse: 'Lager',
    shelf: 'Lagerplatz, Regal, Lagerort, Standort, Location, Rental bulk location, HB.location',
    case: 'Flightcase, Koffer, Kiste, Behälter, Case-Nr, Case code, Container',
    case_type: 'Case-Typ, Behältertyp, Container type',
    piece_code: 'Einzelcode, Stückcode, Asset Tag, Asset Code, assets_tag',
    serial_number:
      'Seriennummer, Seriennr, Seriennummern, Serial, Serial numbers, Serial no, S/N, Internal reference (Serial number), HB.serial_number',
    piece_note: 'Asset Notes, Notes, Notiz, Notizen, assets_notes, HB.notes',
    inspected_on: 'Letzte Prüfung, Prüfdatum, Geprüft am, Last inspection, Last test',
    next_due_on: 'Nächste Prüfung, Prüfung fällig, Prüftermin, Next inspection, Inspection due, Next test',
    inspector: 'Prüfer, Geprüft von, Inspected by, Tested by',
    inspection_result: 'Prüfergebnis, Test result',
    tracking: 'Type',
    source_id: 'ID',
  },
  bundles: {
    bundle: 'Set, Paket, Kit, Bundle name, Name des Bundles, Collection',
    description: 'Beschreibung',
    hidden: 'Versteckt, Ausgeblendet, Verborgen',
    code: 'Inventarnummer, Inventarnr, Inventory number, Artikelnummer, Artikelnr, Art-Nr, Article number, Item number, SKU, EAN',
    name: 'Artikel, Bezeichnung, Artikelname, Article, Item',
    amount: 'Menge, Anzahl, Stück, Stückzahl, Quantity, Qty',
  },
  customers: {
    unique_id: 'Kundennummer, Kundennr, Kd-Nr, Customer number, Nummer, Number, ID',
    name: 'Firma, Firmenname, Kunde, Kundenname, Company, Company name, Customer, Customer name, Organisation',
    address: 'Adresse, Anschrift',
    street: 'Straße, Str',
    postcode: 'PLZ, Postleitzahl, ZIP, Postal code',
    city: 'Ort, Stadt, Town',
    contact: 'Kontakt, Ansprechpartner, Ansprechperson, Contact person',
    email: 'Mail, E-Mail-Adresse, Email address',
    phone: 'Telefon, Tel, Telefonnummer, Telephone, Phone number, Telephone number, Telefonnr, Tel-Nr',
    support: 'Betreuung, Betreuer',
    event_types: 'Veranstaltungsarten, Arten von Veranstaltungen',
  },
  users: {
    email: 'Mail, E-Mail-Adresse, Email address, Details',
    name: 'Full name',
    firstname: 'Vorname, Given name',
    lastname: 'Nachname, Familienname, Surname',
    role: 'Rolle',
    customer: 'Kunde, Kundennummer, Firma, Company',
    code: 'Personalnummer, Staff number',
  },
}
