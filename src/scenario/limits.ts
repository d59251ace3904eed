export const LIMITS = {
  mapSide: 512,
  wallSegments: 100_000,
  figures: 500,
  rate: 120,
  fileBytes: 100_000_000,
  runs: 10_000_000,
  rounds: 10_000,
} as const;
