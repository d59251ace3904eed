/** How many random cases a property tries. `HOTFOOT_SAMPLES=10 npm test` tries ten times as many. */
export const sample = (cases: number) => Math.ceil(cases * Number(process.env.HOTFOOT_SAMPLES ?? 1));
