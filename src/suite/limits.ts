/** Far above real use. Past one of these a suite is refused before it can exhaust time or memory. */
export const LIMITS = {
  fileBytes: 4_000_000,
  fileLines: 200_000,
  /** Of a workbook's parts, unpacked. */
  workbookBytes: 60_000_000,
  /** Values, punctuation and line breaks in one YAML or JSON file. */
  tokens: 1_000_000,
  /** Of lists and mappings, and of flows that use flows. */
  nesting: 40,
  /** Values that YAML aliases add when they are written out. */
  aliasedValues: 100_000,
  /** With each data row counted as a test. */
  tests: 10_000,
  /** With flows and data rows written out. */
  lines: 200_000,
  lineLength: 10_000,
  /** In all, with aliases, flows and data rows written out. */
  characters: 20_000_000,
} as const;

export function limitText(limit: keyof typeof LIMITS): string {
  return LIMITS[limit].toLocaleString('en-US');
}
