export { InputError, readScenario } from './scenario/read.ts';
export type { Scenario } from './scenario/schema.ts';
export { writeScenario } from './scenario/write.ts';
